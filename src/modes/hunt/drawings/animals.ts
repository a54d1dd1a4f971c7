import type { Drawings } from "./shapes.ts";

export const ANIMALS: Drawings = {
  "cat/kitten/kitty gato gato chat":
    "|o M4 11V3l6 4z;o o12 13 9 7.5;|p.M5 8V5l2 1.5z;|k.o8.5 12 1;p M11 14h2l-1 1.5z;|k1M12 15.5q-1 2-3 1M6 14l-5-1M6 16l-5 1",
  "dog/puppy perro cachorro/cão chien":
    "t o12 12 7 8;|n M7 5Q1 5 2 15q4 1 5-10z;r o12 19.5 1.7 2.5;w o12 16 4 3;k.o12 14.5 1.8 1.2;|k.o9.5 10.5 1;|k1M12 15v2q-1 1-2 .5",
  "bear oso urso ours":
    "|n o5.5 6 3;|t.o5.5 6 1.4;n o12 13 8.5 8;t o12 16 4 3.3;k.o12 14.7 1.6 1.1;|k.o8.7 11 1;|k1M12 15v2q-1 1-2 .4",
  "pig cerdo porco cochon": "|p M4 9 3 3l7 2z;p o12 13 9 8;p o12 15.5 4 3;|k.o10.5 15.5 .7 1.1;|k.o8 11 1",
  "cow vaca vaca vache":
    "|y M8 6Q4 5 5 1q1 3 5 3z;|w o3.5 9 3 1.7;w r6 4 12 15 5;k.M12 4h1q5 0 5 6-6 0-6-6z;p o12 18 7 4;|k.o9.5 18 .8 1.2;|k.o9 11.5 1",
  "rabbit conejo coelho lapin":
    "|w o8.5 6.5 2.4 6;|p.o8.5 6.5 1 4;w o12 16 7.5 6.5;|k.o9 14.5 1;w r11 18.5 2 2.3;p M11 16.5h2L12 18z;|k1M7 17H2M7 18.5l-4 2",
  "mouse/rat ratón/rata rato souris/rat":
    "p2M19 17q4 0 3-4t0-5;a M2 17q4-8 11-8 7 1 7 10H5z;a o9 9 3.3;p.o9 9 1.8;k.o6.5 14.5 .8;p o2 17 1;p2M8 20h2M15 20h2",
  "lion león leão lion":
    "n M12 1l3 2 4 0 1 4 3 3-1 4 0 4-4 2-2 3-4-1-4 1-2-3-4-2 0-4-1-4 3-3 1-4 4 0z;|y o7.5 7 2;y o12 12.5 6.5;|k.o9.5 11 .9;n M10.5 13h3L12 15z;|k1M12 15q-1 2.5-3 1",
  "tiger tigre tigre tigre":
    "|o o5.5 6 2.7;o o12 13 9 8;w.o12 17 4.5 3.3;|k.M3 12l4 1-4 1zM4 16l3-.5-2 2zM12 6H9l3 1.2zM12 8H10l2 1.2z;|k.o8.7 11 1;p M10.5 14.5h3L12 16z;|k1M12 16q-1 2.5-3 1",
  "monkey mono macaco singe":
    "|t o3.5 12 2.7;n o12 12 8 8.5;|t.o9.5 10.5 3;t.o12 15.5 5.5 4;|k.o9.5 10.5 1;|k.o11.3 14 .4;k1M9 16q3 3 6 0",
  "fox zorro raposa renard":
    "|o M3 11V2l7 5z;o M2 13q2-7 10-7t10 7l-10 8z;|w M2 13q7 0 10 8-7-2-10-8z;|k.o8.5 12 1;k.o12 20 1.5",
  "wolf lobo lobo loup":
    "|a M4 10 5 1l5 5z;a M12 5 5 7 1 15l4 1 7 6 7-6 4-1-4-8z;w M12 12l-3.5 5q0 5 3.5 5t3.5-5z;|y M6.5 10l3.5 1.5-2.5 1z;|k.o8.3 11.5 .6;k.o12 17 1.7 1.2;k1M10 20h4",
  "horse caballo cavalo cheval":
    "k.M11 3q10 1 11 19h-5z;n M9 5V1l3 3q7 5 7 18H9l2-9-6 3q-4-1-3-4z;k.o8.5 8.5 .9;k.o3.7 13 .5",
  "sheep oveja ovelha mouton":
    "k3M9 17v4M17 17v4;w M7 8q1-4 5-2 4-2 6 1 5 0 4 5 1 5-4 5-2 3-5 1-4 2-6-1-4-4 0-9z;d o8 8.5 2 1;d o5 11 3.3 4;w.o4 10 .7;w o5.5 7 2.3 1.5",
  "elephant elefante elefante éléphant":
    "|a o5 10 4.5 6.5;|p.o4.5 10 2.3 4;a M6 9q0-6 6-6t6 6q0 5-4 6v4q0 2 3 1v2q-7 2-7-3v-4Q6 14 6 9z;|w M8.5 14q0 3-2 4 3 0 3.5-3z;|k.o9.3 9 .9",
  "giraffe jirafa girafa girafe":
    "n2M8 4V1M10 4V1;y M3 6l5-3q3 0 3 2l2 8 8 1v9h-2v-5h-6v5h-2L8 8H4z;n.o10.5 10 1;n.o12 15 1.2;n.o16 15.5 1.2;n.o19.3 16 .9;k.o7.7 5.2 .6",
  "duck pato pato canard":
    "o M5 6 1 8l4 1.5z;y M4 15q0-4 5-4t13-1q0 10-10 10-8 0-8-5z;y o8 7.5 4;k.o7 6.7 .8;k1M10 14q3 5 7 0;b2M1 21q3-2 5 0t6 0 6 0 5 0",
  "bird pájaro/ave pássaro oiseau":
    "o2M10 18v4M13 18v4;y M5 7 1 9l4 1.5z;b M4 9q1-5 5-5t5 5l9 2-4 3q-2 5-8 5-7-1-7-10z;c M10 11l8 1q-5 6-8-1z;k.o7.5 8 .9",
  "hen/chicken gallina galinha poule":
    "o2M11 19v4M14 19v4;r M5 5q-1-4 2-3 2-2 3 2z;r o4.5 10 1 1.7;y M4 6 1 7.5 4 9z;w M4 7q1-3 4-3 3 1 3 6 5 1 8-5 4 1 3 7-1 8-10 8Q3 19 4 7z;k.o6.7 7 .8;k1M10 13q3 5 7 0",
  "owl búho coruja hibou":
    "n M4 2l4 2h8l4-2v13q0 7-8 7t-8-7z;t.o12 17 4.5 4;|w o8.5 9 3.3;|k.o8.7 9 1.4;o M10.7 12h2.6L12 15z;|o2M8 22h2",
  "penguin pingüino pinguim pingouin":
    "|k M6 10 2 17l4-1z;k o12 12 7 10;w.o12 15 5 6.5;|w.o10 7.5 2.3 3;|k.o10 7 .8;o M10.3 9h3.4L12 11.5z;|o o8.5 22 2.5 1",
  "fish pez peixe poisson": "r M16 12l7-5v10zM8 7l5-4 1 5z;o o9.5 12 8.5 6;k.o5.5 10.5 1;k1M9 8q2 4 0 8M2 13.5h2",
  "whale ballena baleia baleine":
    "c2M8 8V4Q6 1 4 4M8 4q2-3 4 0;b M1 15q0-6 7-6 6 0 9 5 2 0 2-3l-3-4 4 1 3-2-1 6q-1 9-12 9-9 0-9-6z;k.o6 14 .9;k1M1.5 17q4 2 7 0",
  "shark tiburón tubarão requin":
    "a M1 12q4-4 9-4l3-5 1 6 5 2 4-5-1 7 1 5-4-4-6 2 1 4-4-3q-6 0-9-5z;w M3 13.5h6L6 16z;k.o6 11 .8;k1M11 11v3M12.5 11v3",
  "seal foca foca phoque":
    "a M3 8q2-4 6-3 4 2 3 7 3 4 7 4l4-3-1 7H12l-2-2-1 3H4l2-4V11Q3 10 3 8z;k.o7 7.5 .8;k.o3 8 .8;k1M5 9.5l-3 2M5.5 10l-1 3",
  "frog/toad rana/sapo sapo/rã grenouille":
    "|g o4.5 18 3.5 3;g o12 17 6 5;g o12 11 9 5;|g o7.5 6 3;|w.o7.5 6 1.9;|k.o7.5 6 1;k1M7 11.5q5 4 10 0;|g M9 19l-3 3h5z",
  "turtle tortuga tartaruga tortue":
    "l r7 15 3 5 1.4;l r17 15 3 5 1.4;l o4 12.5 3 2.5;g M5 16q1-10 9-10t9 10z;k1M11 9h6l1 4h-8zM10 13l-2 3M18 13l2 3M14 13v3;k.o3.3 12 .7",
  "snake serpiente cobra serpent":
    "r1M4 6H1M1 5l1 1-1 1;k8M8 6q10-1 9 4-1 3-8 3-5 1-4 5 3 4 16 1;g6M8 6q10-1 9 4-1 3-8 3-5 1-4 5 3 4 16 1;g o7 5.7 3.5 2.5;k.o6.5 5 .7",
  "crocodile cocodrilo jacaré/crocodilo crocodile":
    "g r9 15 2.5 4 1;g r16 15 2.5 4 1;g M1 9l6 1q1-4 4 0l1.5-1.5L14 10l1.5-1.5L17 10q5 0 6-4 1 10-5 11H8l-7-2 7-2.5z;w M2.5 10l1 2 1-1.5 1 2 1-1z;k.o9 10 .7",
  "snail caracol caracol escargot":
    "k1M3 9 2 5M5 9l1-4;l M2 11q2-4 4 0v5l17 4H6q-4 0-4-9z;o o13.5 11.5 7;k1M13 12q2-2 2.5 1-2 4-5.5 0-1-6 5-5.5 4 2 3 8;k.o3.7 11.5 .6",
  "bee abeja abelha abeille":
    "c o10 6 2.5 4;c o15 6.5 2.5 3.5;k.M19 13l4 1-4 1.5z;y o11.5 14 8.5 5.5;k4M11 9.5v9M15.5 10.3v7.4;k.o6 13 .9;k1M5 10 3 7",
  "butterfly mariposa borboleta papillon":
    "|p M12 12Q2 12 4 19q5 4 8-7z;|v M12 12Q7 0 2 4q-2 9 10 8z;|y.o5.5 7.5 1.7;k.o12 13 1.3 6;|k1M12 8 10 3",
  "ant hormiga formiga fourmi":
    "k1M11 13l-4 3v4M12 13v7M13 13l4 4v3M4 9 2 5M6 9l1-4;r o11.5 12.5 3 2.3;r o18.5 12.5 4.5 3.5;r o5.5 11.5 3.3;k.o4.5 11 .7",
  "spider araña aranha araignée":
    "a1M12 0v8;|k2M9 11 5 6 2 9M8 13l-4-2-3 3M8 14l-4 2-2 4M9 16l-2 3v3;k o12 13 5;|w.o10.2 13 1.3;|k.o10.3 13.3 .6",
  "ladybug/bug mariquita joaninha coccinelle":
    "|k1M6 10 3 8M5 14H2M6 18l-3 3M11 4 9 1;k o12 6.5 3.7;r o12 14 7.5;k1M12 6.5v15;|k.o8.5 11.5 1.4;|k.o8.7 16.7 1.4",
  "crab cangrejo caranguejo crabe":
    "|r2M6 16l-4 2M7 18l-3 3M7 13 4 10M10 12V8;|r M4 11Q0 8 3 3l1 4 3-3q1 6-3 7z;r o12 15 7 4.5;|w o10 8 1.5;|k.o10 8 .6;k1M10 15q2 2 4 0",
  "worm gusano minhoca ver":
    "k8M3 18q3 2 5-3t5 0 6-1V8;p6M3 18q3 2 5-3t5 0 6-1V8;p o19 7 3;k.o18 6.5 .6;k.o20.3 6.5 .6;k1M18 8.3q1 1 2 0",
  "dinosaur dinosaurio dinossauro dinosaure":
    "g M1 5q1-3 5-3 3 1 3 9 7-4 10 2 2 3 4 2-1 3-5 3v4h-3v-3h-4v3H8v-4Q4 15 5 7 1 7 1 5z;k.o4.7 4.3 .7;l.o12 13 1;l.o15.5 13.5 1",
};
