import type { Drawings } from "./shapes.ts";

export const THINGS: Drawings = {
  "house/home casa casa maison": "y r4 11 16 11;r M1 12 12 2l11 10z;n r6.5 15 4.5 7;c r13.5 14.5 4 4",
  "castle castillo castelo château":
    "k1M12 10V2;r M12 2l4 1.5L12 5z;a r6 10 12 12;|a M1.5 22V6h2v2H5V6h2v16z;n M9.5 22v-4q2.5-4 5 0v4z",
  "tower torre torre tour": "a M7 22 8 8H6V2h2.5v2h2V2h3v2h2V2H18v6h-2l1 14z;k r11 10 2 3 1;n M10 22v-3q2-3 4 0v3z",
  "tent tienda barraca tente": "o M12 3l11 18H1z;k M12 10l4 11H8z",
  "bridge puente ponte pont":
    "b r1 17 22 4;n M1 19V9q11-5 22 0v10h-5c0-9-12-9-12 0z;k1M1 6q11-5 22 0M3 5v3M9 3.7v3M15 3.7v3M21 5v3",
  "door puerta porta porte": "n r5 1.5 14 21 1;t r7.5 4 9 6;t r7.5 14.5 9 5.5;y o16.5 12.2 1.1",
  "window ventana janela fenêtre": "n r3 3 18 18;|c r5 5 6 6;|c r5 13 6 6;t r1.5 20 21 2",
  "bed cama cama lit": "n r1 6 2 14;n r21 11 2 9;w r3 10 6 4 2;w r3 14 18 3.5;b M9 11.5h9q3 0 3 3v3H9z",
  "table mesa mesa table": "|n r4 10 2.5 11;t M4 5h16l3 5H1z;n r1 10 22 2",
  "chair silla cadeira chaise": "|n r6 2 2 20;t r6 3 12 5 1;t M6 12h12l2 3.5H4z;|n r4 15.5 2 7.5",
  "sofa sofá sofá canapé": "|n r4 18 2 3;r r4 6 16 9 2;r r4 14 16 5;k1M12 6v13;|r r1 11 4 8 2",
  "lamp lámpara abajur lampe": "n r11 11 2 9;b M6 22q6-6 12 0z;y M8 2h8l4 10H4z",
  "candle vela vela bougie": "r r9 9 6 12;k1M12 9V7;y M12 1q5 6 0 6.5Q7 7 12 1z;a r4 20 16 2.5 1",
  "key llave chave clé": "y M10 10.5h13V17h-2.5v-3.5H19V16h-2.5v-2.5H10z;y o6 12 5;w o5 12 1.7",
  "clock reloj relógio horloge": "r o12 12 10.5;w o12 12 8.3;k2M12 6v6l4 2;|k1M4.5 12h1M12 19.5v-1",
  "book libro livro livre": "b r1 6 22 14 1;|w M12 6Q8 3 2.5 4v13.5q6-1 9.5 1.5z;|a1M5 8l5 1M5 11l5 1M5 14l5 1",
  "pencil lápiz lápis crayon":
    "y M4 15 16 3l5 5L9 20z;p M16 3q3-3 5 0 3 2 0 5z;t M4 15l5 5-7 2z;k.M2.7 19.3l2 2L2 22z;k1M6.5 17.5l12-12",
  "pen bolígrafo caneta stylo": "b M5 16 18 2.5q4-1 3.5 3.5L8 19z;a M5 16l3 3-6 3z;k1M14 6.5l3.5 3.5M20.5 8l-5 6",
  "letter carta carta lettre": "w r2 5 20 14 1;k1M2 5.5l10 8 10-8;r o12 13 1.8",
  "map mapa mapa carte":
    "t M2 5l7-2 6 2 7-2v16l-7 2-6-2-7 2z;n1M9 3v16M15 5v16;k1M4 16l2-2M7.5 13l2.5.5M12 14l2-1;r2M16.5 8l3.5 4M20 8l-3.5 4",
  "box caja caixa boîte": "t r3 9 13 12;n M16 9l5-5v12l-5 5z;t M3 9l5-5h13l-5 5z;w M8 9l5-5h3l-5 5v4H8z",
  "cube/block cubo cubo cube": "b r3 9 12 12;r M15 9l6-6v12l-6 6z;y M3 9l6-6h12l-6 6z",
  "dice dado dado dé":
    "w r3 8 13 13 1;a M16 8l5-5v13l-5 5z;w M3 8l5-5h13l-5 5z;k.o6.5 11.5 1.2;k.o9.5 14.5 1.2;k.o12.5 17.5 1.2;k.o12 5.5 1.6 .9",
  "gift regalo presente cadeau": "b r4 11 16 11;b r2.5 8 19 4;y r10.5 8 3 14;|y M12 8Q5 8 6 4q3-3 6 4z",
  "bag bolsa bolsa/sacola sac": "k2M8 10c0-10 8-10 8 0;g M4 8h16l1.5 14h-19z;|y o8 11 .9",
  "suitcase maleta mala valise": "k2M9 7V4h6v3;n r2 7 20 14 2;|y r5.5 7 2 14",
  "backpack mochila mochila cartable": "k2M9.5 5c0-4 5-4 5 0;r M4 22V11q0-7 8-7t8 7v11z;y r7 13 10 7 1;k1M7 15.5h10",
  "ball pelota bola balle/ballon":
    "w o12 12 10;r M12 2a10 10 0 0 0 0 20Q4 12 12 2z;b M12 2a10 10 0 0 1 0 20q8-10 0-20z",
  "balloon globo balão -": "k1M12 17q-2 3 0 4t-1 2.5;r M12 16l1.5 2h-3z;r o12 9 6.5 7.5;w1M8 8q0-3 3-4",
  "kite cometa pipa cerf-volant":
    "k1M9 17q0 6-7 5;r M19 1l2 10-12 6-1-11z;y M19 1l-4.5 7.5L8 6zM9 17l5.5-8.5L21 11z;b M5 19l3 4 1-3-5 3z",
  "drum tambor tambor tambour": "r M3 11v8q9 5 18 0v-8z;y1M3 13l4 7.5 5-6.5 5 6.5 4-7.5;w o12 11 9 3;|n2M3 2l7 8",
  "bell campana sino cloche": "n o12 20 2.3;y o12 3.5 1.7;y M2.5 19Q6 16 6 10q1-6 6-6t6 6q0 6 3.5 9z",
  "guitar guitarra violão/guitarra guitare":
    "o M9 9q4-2 6 1t0 5q-3 1-3 4-3 5-8 1-4-5 1-8 3 0 4-3z;k.o10 14 1.8;n4M12.5 11.5 21 3;k2M5 16.5 7.5 19",
  "piano piano piano piano":
    "k r1 5 22 14 1;w r2.5 9 19 9;k1M6.3 9v9M10.1 9v9M13.9 9v9M17.7 9v9;k3M6.3 9v4M10.1 9v4M17.7 9v4",
  "crown corona coroa couronne": "y M4 20 2 6l6 5 4-8 4 8 6-5-2 14z;r o12 15.5 1.7;|b o7 16.5 1.1",
  "flag bandera bandeira drapeau": "n3M4 2v20.5;r M5 3q4-2 8 0t9 0v10q-5 2-9 0t-8 0z",
  "coin/money moneda/dinero moeda/dinheiro pièce": "y o12 12 9.5;y o12 12 7;n3M10.5 9.5l2-1.5v8",
  "ring anillo anel bague": "k6M12 9a6.3 6.3 0 1 0 .1 0;y4M12 9a6.3 6.3 0 1 0 .1 0;c M9 2h6l2 3-5 5-5-5z",
  "cup taza xícara tasse": "k5M17 9c6-1 6 8-1 7;r3M17 9c6-1 6 8-1 7;r M3 6h15v8q0 6-7.5 6T3 14z;n o10.5 6 7.5 1.7",
  "glass vaso copo verre": "w M5 3h14l-2 19H7z;c M5.7 9h12.6L17 22H7z",
  "bottle botella garrafa bouteille": "c M10 3h4v4q3 1 3 5v10H7V12q0-4 3-5z;b r9.5 1.5 5 2.5;w r7 13 10 5",
  "pot/pan olla panela casserole": "|k2M4 12H1.5v3H4;a M4 10h16v9q0 2-2 2H6q-2 0-2-2z;k o12 5 1.4;r M3 10q9-8 18 0z",
  "spoon cuchara colher cuillère": "a r10.8 9 2.4 14 1.2;a o12 6.5 4 5.5;w1M10 7q0-3 1.5-3.5",
  "fork tenedor garfo fourchette": "a M7.5 1.5h1.7V7H11V1.5h2V7h1.8V1.5h1.7V8q0 3-3.3 4v10.5h-2.4V12Q7.5 11 7.5 8z",
  "knife cuchillo faca couteau": "a M10 1q6 4 5 13h-5z;n r10 14 3.3 9 1",
  "scissors tijera tesoura ciseaux": "|a M6 1.5l9 13-2 1.5Q6 8 6 1.5z;|r3M7.5 15a3.3 3.3 0 1 0 .1 0",
  "hammer martillo martelo marteau": "t r10.5 7 3 16 1;a M4 3h11q5 0 6 6l-5-2-1 1H4z",
  "shovel pala pá pelle": "n3M12 5v9;r2M9 2h6l-3 4z;a M7 13h10v5q-1 4-5 5-4-1-5-5z",
  "broom escoba vassoura balai": "n3M12 1.5V13;y M9 13h6l4 9.5H5z;r r8.5 12 7 2.5;|n1M10.5 16l-1.5 6",
  "comb peine pente peigne": "k2M4 10v7M6.7 10v7M9.3 10v7M12 10v7M14.7 10v7M17.3 10v7M20 10v7;v r2 7 20 4.5 2",
  "magnifier lupa lupa loupe": "n6M15 15l6 6;d o9.5 9.5 8;c o9.5 9.5 6.2;w2M6 9q.5-2.5 3-3",
  "umbrella paraguas guarda-chuva parapluie":
    "n3M12 11v9q-2 4-4.5 0;r M1 12Q3 2 12 2t11 10q-3.5-3-7 0-4-3-8 0-3.5-3-7 0z;y M12 2q4 3 4 10-4-3-8 0 0-7 4-10z",
  "telephone/phone teléfono telefone téléphone":
    "d r6 1.5 12 21 2;c r7.7 4 8.6 8;|w.o9 15 .9;w.o12 15 .9;|w.o9 19 .9;w.o12 19 .9",
  "television televisión televisão télévision": "|k1M12 7 8 2;n r2 7 20 14 2;c r4 9 13 10 2;y o19.5 11 1;y o19.5 15 1",
  "hat sombrero chapéu chapeau":
    "t o12 17 11 3.5;t M6 16Q6 5 12 5t6 11q-6 3-12 0z;r M6.2 13q5.8 2.5 11.6 0l.2 3q-6 3-12 0z",
  "cap gorra boné casquette": "b M7 15q0-10 8-10t8 10z;r M7 14h9q-5 6-15 3z;k1M15 5q-3 4-3 9",
  "shirt camisa/camiseta camisa/camiseta chemise":
    "g M8 3 1 8l3 4 2.5-1.5V22h11V10.5L20 12l3-4-7-5z;|w M12 6 9 8 8 3z;k1M12 6v16",
  "pants pantalón calça pantalon": "b M6 2h12l2 20h-6L12 9l-2 13H4z;n r6 2 12 2",
  "skirt falda saia jupe": "p M8 6h8l6 13q-10 4-20 0z;v r7.5 4 9 2.5;|k1M10.5 7 8.5 20.5",
  "dress vestido vestido robe": "r M8 2h2q2 3 4 0h2l-1 8 6 11q-9 3-18 0l6-11z;y r8.7 9 6.6 2",
  "shoe zapato sapato chaussure":
    "r M2 8q4 3 8-1 3 5 10 6 3 1 3 4H2z;w r1.5 16.5 22 2.5 1;w1M10 11l2-1.5M12.5 13l2-1.7",
  "boot bota bota botte": "y M5 2h9v11q8 1 8 7H5z;k M5 20h17v2H11v-1H9v1H5z;r r4.5 2 10 2.5",
  "sock calcetín meia chaussette":
    "w M10 2h8v14l-9 6q-6 0-4-5l5-4z;r r10 2 8 3;b2M10.5 8h7M10.5 11h7;r M9 22q-6 0-4-5l1-1q4 1 4.5 5z",
  "glove guante luva gant":
    "r M7 12V5q1.5-2 3 0V3q1.5-2 3 0v1q1.5-2 3 0v3q1.5-2 3 0v8l-2 4H8l-6-7q2-3 5 2z;k1M10 5v5M13 4v6M16 7v4;w r7.5 18.5 10 4 1",
  "glasses gafas óculos lunettes": "k2M10 12q2-2 4 0;|k2M2 12l2-6h2;|r o6 14 4.7;|c o6 14 3.3",
};

export const VEHICLES: Drawings = {
  "car coche/carro carro voiture":
    "r M1 17v-4l4-2 3-5h8l3 5 4 1v5z;c M7.5 11 9 7.5h6l2 3.5z;k1M12 7.5V11;|k o6.5 17.5 2.7;|a.o6.5 17.5 1.1",
  "bus autobús ônibus bus": "y r1 5 22 13 2;|c r3 7.5 5 4;c r9.5 7.5 5 4;k1M1 14h22;|k o6 18.5 2.5;|a.o6 18.5 1",
  "van furgoneta van camionnette": "b M1 18v-6l4-6h18v12z;c M3.5 12 6 7.7h4V12z;k1M12 6v12;|k o6 18.5 2.5;|a.o6 18.5 1",
  "truck camión caminhão camion":
    "w r9 4 14 13;r M1 17v-5l2-4h6v9z;c M3 12l1.3-2.5H7.5V12z;|k o5.5 18 2.5;|a.o5.5 18 1",
  "tractor tractor trator tracteur":
    "k2M5 11V6;g M2 17v-6h9V4h9v13z;c r13 6 5 4.5;k o17 16.5 5.3;y.o17 16.5 2.3;k o5 18.7 3;y.o5 18.7 1.2",
  "train tren trem train":
    "a.o8 2.5 2.5 1.5;k r4 5 3 6;g r2 10 13 8 2;r r14 6 8 12;k r13 4.5 10 2;c r16 8 4 4;y o5 19 2.3;y o11 19 2.3;y o18 18.3 3",
  "bike/bicycle bicicleta bicicleta vélo/bicyclette":
    "|k2M5.5 11.5a4.3 4.3 0 1 0 .1 0;r2M5.5 16l4-7H16l-4.5 7zM18.5 16 15 6M11.5 16 9 7;k2M7.5 7h3M13.5 5.5h3",
  "motorbike moto moto moto":
    "|k o5 17 3.7;|a.o5 17 1.7;a3M5 17l3-10;k2M8 7h3;r M7 11q4-4 7 0h8l-7 6h-5z;k r14 9.5 7 2 1;y o6 9 1.3",
  "boat/ship barco barco bateau/navire":
    "n M2 16h20l-4 5H6z;k1M12 16V2;w M12 2l8 12h-8z;r M10.5 5v9H4z;b2M1 22q3-2 5 0t6 0 6 0 5 0",
  "plane/airplane avión avião avion":
    "r M17 11l4-6h2l-1 7zM10 10l4-6h2l-2 6z;w M1 13q1-3 6-3h15q0 5-7 5H4q-3 0-3-2z;r M9 13h5l3 8h-2.5z;b.o4.5 11.8 1.3 .7",
  "helicopter helicóptero helicóptero hélicoptère":
    "k2M1 4h17M9 4v4M3 20h13M6 17v3M13 17v3;r M2 13q1-6 7-6 5 0 7 4h5V7h2v6l-7 1q-1 3-7 3-7 0-7-4z;c M3.5 12.5Q4 9 8 8.5v4z",
  "rocket cohete/nave foguete/nave fusée":
    "o M10 18h4l-2 5.5z;|r M8 11l-4 6v3l5-3z;w M12 1q7 6 3 17H9Q5 7 12 1z;r M12 1q2.5 2 3.5 5h-7Q9.5 3 12 1z;c o12 10 2",
  "wheel rueda roda roue": "k o12 12 10.5;w.o12 12 7;|d1M12 5v14M5 12h7M7 7l10 10;r o12 12 2",
};
