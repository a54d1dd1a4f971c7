import type { Drawings } from "./shapes.ts";

export const FOOD: Drawings = {
  "apple manzana maçã pomme":
    "n2M12 8V3;g M12 5q2-4 6-3-1 4-6 3z;r M12 8q8-4 9 4-1 11-9 9-8 2-9-9 1-8 9-4z;w1M6 12q0-2 2-2.5",
  "pear pera pera poire": "n2M12 5l1-4;l M12 4q3 0 4 6 4 4 3 8-1 4-7 4t-7-4q-1-4 3-8 1-6 4-6z;g M13 3q3-2 5 0-2 2-5 0z",
  "banana banana/plátano banana banane": "y M18 4q6 10-2 15-8 4-14-3 13 2 14-11z;n M16 5V2h2v2z;k1M5 17.5q13 1 13-10",
  "grape/grapes uva uva raisin":
    "n2M12 6V2;g M12 4q4-4 7 0-3 2-7 0z;v o12 19.5 2.8;|v o9.4 14.5 2.8;|v o6.7 9.3 2.8;v o12 9.3 2.8",
  "orange naranja laranja orange": "o o12 13.5 8.5;g M12 6q1-5 7-4-1 5-7 4z;n.o16 16 .4;n.o14 18 .4;n.o17.5 13 .4",
  "lemon limón limão citron":
    "y M1 13l2-2q3-6 10-5 5 0 8 4l2 1-2 3q-3 6-10 5-5 0-8-4z;g M17 7q0-5 5-5 0 4-5 5z;w1M6 11q2-3 5-3",
  "strawberry fresa morango fraise":
    "r M12 6q9-2 8 5-3 10-8 11-5-1-8-11-1-7 8-5z;g M12 2l1 3 5-1-2 3 1 2-4-1-1 2-1-2-4 1 1-2-2-3 5 1z;|y.o8 12 .5 .8;|y.o10 16.5 .5 .8;y.o12 13 .5 .8",
  "cherry cereza cereja cerise": "g2M7 14q2-8 8-11 0 7 2 11;g M15 3q4-2 7 2-5 1-7-2z;r o6.5 17 4.5;r o17 17.5 4.5",
  "watermelon sandía melancia pastèque":
    "g M1 8h22a11 11 0 0 1-22 0z;r M3.5 8h17a8.5 8.5 0 0 1-17 0z;|k.o8 11 .5 .9;k.o12 13.5 .5 .9;k.o12 10 .5 .9",
  "pineapple piña abacaxi ananas": "g M9 10 5 4l5 2 2-5 2 5 5-2-4 6z;y o12 16 6 7;|n1M8 11l9 8M6.5 15l7 7M12 9.5l6 5.5",
  "tomato tomate tomate tomate": "r o12 14 10 8;g M12 3l1 3 5 0-3 2 1 3-4-2-4 2 1-3-3-2 5 0z",
  "carrot zanahoria cenoura carotte":
    "g3M16 8l1-6M16 8l6-1M16 8l5-5;o M2 22Q8 7 13 6q5 1 5 5-1 5-16 11z;k1M9 11l2 2M11 17l-1.5-1.5M14 13l1.5 1.5",
  "pumpkin calabaza abóbora citrouille": "g r11 3 2.5 5 1;|o o7 14 5.5 7;o o12 14 4.5 7.5",
  "corn maíz milho maïs":
    "y o12 11 4.5 10;n1M10.5 2v17M13.5 2v17M8 6h8M7.5 9h9M7.5 12h9M8 15h8;|g M12 23Q4 22 3 10q8 4 9 13z",
  "bread pan pão pain": "t M2 16q0-9 10-9t10 9q0 3-10 3T2 16z;n2M7 10l1.5 3M11.5 9l1.5 3.5M16 10l1.5 3",
  "cake tarta bolo gâteau":
    "b r11 5 2 6;o M12 1q3 4 0 4t0-4z;n r3 11 18 10 1;p M3 11h18v4q-2 3-4.5 0-2 3-4.5 0-2 3-4.5 0Q5 18 3 15z;w r1 20.5 22 2 1",
  "cookie galleta biscoito biscuit":
    "t o12 12 9.5;n.o9 7.5 1.4;n.o15.5 9 1.3;n.o7 13.5 1.3;n.o12.5 13 1.1;n.o11.5 18 1.3;n.o17 15 1.3",
  "cheese queso queijo fromage": "y M2 11 16 4q5 2 6 7z;y r2 11 20 9;o o7 15 1.8;o o14 17 1.3;o o18 14 1.3",
  "egg huevo ovo œuf": "w M12 2q6 1 7.5 12 0 8-7.5 8t-7.5-8Q6 3 12 2z;t1M17 14q0 5-4 5.5",
  "milk leche leite lait": "w M9 3h6v3l3 5v11H6V11l3-5z;b r8.5 1.5 7 2.5 1;c r6 13 12 6;w.M12 13.5q4 5 0 5t0-5z",
  "soup sopa sopa soupe":
    "a2M8 8q-2-2 0-3t0-3M12 8q-2-2 0-3t0-3M16 8q-2-2 0-3t0-3;b M2 13h20q-1 9-10 9T2 13z;o o12 13 10 2.5",
  "juice zumo/jugo suco jus": "r2M13 10l2-8h4;w M6 6h12l-1.5 16h-9z;o M6.4 10h11.2l-1.1 12h-9z",
  "pizza pizza pizza pizza":
    "y M3 6h18l-9 17z;t M2 5q10-5 20 0l-1 2.5q-9-4-18 0z;r o9 10 1.6;r o14.5 10.5 1.6;r o12 16 1.5",
  "- helado sorvete glace": "t M7 12h10l-5 11z;n1M9 13l5 5M15 13l-5 5;p M6 10Q5 2 12 2t6 8q1 4-3 3-3 2-6 0-4 1-3-3z",
  "candy caramelo bala/bombom bonbon": "|y M8 12 1.5 7.5v9z;r o12 12 5.7 4.7;w2M11 8.5q-2 3 0 7M14.5 9q-2 3 0 6",
  "chocolate chocolate chocolate chocolat": "n r6 2 12 16 1;k1M12 2v12M6 6h12M6 10h12;r M5 15l14-3v10H5z",
};
