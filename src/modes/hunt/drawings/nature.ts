import type { Drawings } from "./shapes.ts";

export const NATURE: Drawings = {
  "sun sol sol soleil": "|o3M12 1.5v21M1.5 12H12M4.5 4.5l15 15;y o12 12 6.5;|k.o9.8 11 .7;k1M9.5 14q2.5 2 5 0",
  "moon luna lua lune": "y M14 2A10 10 0 1 0 22 16 8.5 8.5 0 0 1 14 2z",
  "star estrella estrela étoile": "y M12 1.5l3 7 7.5.7-5.7 5 1.7 7.5-6.5-4-6.5 4 1.7-7.5-5.7-5L9 8.5z",
  "cloud nube nuvem nuage": "c M6 18a4.3 4.3 0 0 1-1-8.5Q6 4 12 5q4 1 5 4.5a4.3 4.3 0 1 1 1 8.5z",
  "rain lluvia chuva pluie":
    "a M6 13a3.5 3.5 0 0 1 0-7q2-5 7-4 3 1 4 4a3.5 3.5 0 1 1 1 7z;b3M7 16l-1 3M12 16l-2 6M17 16l-1 3",
  "snow nieve neve neige":
    "|b2M12 2v20M3.3 7l17.4 10M12 6 9 3.5M12 18l-3 2.5M7 9 3 10.3M7 9 6 5.3M7 15l-4-1.3M7 15l-1 3.7",
  "rainbow arcoíris arco-íris arc-en-ciel":
    "r4M2 18a10 10 0 0 1 20 0;y4M4 18a8 8 0 0 1 16 0;g4M6 18a6 6 0 0 1 12 0;b4M8 18a4 4 0 0 1 8 0",
  "lightning rayo/relámpago raio éclair": "y M11 1h7l-4 8h6L7 23l3-10H5z",
  "fire fuego fogo feu": "r M12 1q1 5 5 8l1-3q7 14-6 17Q0 20 6 8l2 3q0-6 4-10z;y.M12 11q8 9 0 11-7-2 0-11z",
  "water/drop agua/gota água/gota eau/goutte": "b M12 2q7 9 7 13a7 7 0 0 1-14 0q0-4 7-13z;w2M8 15q0 3 3 4",
  "sea/ocean/wave mar/océano/ola mar/oceano/onda mer/océan/vague":
    "b M1 21v-6Q5 15 7 9q4-7 11-3-6 1-4 6 3 5 9 2v7z;w2M4 18q2-2 4 0t4 0 4 0 4 0M9 10q2-4 5-4",
  "tree árbol árvore arbre": "n M10 13h4l1 10H9z;g M7 16q-7-2-3-8 0-5 5-5 3-3 6 0 5 0 5 5 4 6-3 8z",
  "pine pino pinheiro sapin": "n r10.5 18 3 5;g M12 1l5 6h-2l5 6h-3l5 6H2l5-6H4l5-6H7z",
  "flower flor flor fleur": "g3M12 12v10.5;g M12 20q2-5 7-4-2 5-7 4z;|p o9.5 12 3;|p o8 7 3;p o12 4.3 3;y o12 8.5 2.5",
  "tulip tulipán tulipa tulipe": "g3M12 12v10.5;|g M12 22q-7-1-7-8 5 2 7 8z;r M7 2l3 3 2-3.5L14 5l3-3q2 11-5 11T7 2z",
  "leaf hoja folha feuille": "g M5 19Q1 4 21 3q1 19-16 16z;k1M2 22 16 8M9 15v-5M12 12h5",
  "mushroom seta cogumelo champignon": "w r9 11 6 11 2;r M2 13Q3 3 12 3t10 10z;|w.o7.5 9.5 1.6;w.o12 6.5 1.5",
  "mountain montaña montanha montagne":
    "d M11 21l6-12 6 12z;a M1 21 10 3l9 18z;w M10 3l3.3 6.5-2 1L10 9l-1.5 2-1.8-1.5z",
  "volcano volcán vulcão volcan": "o3M12 7V2M10 7 7 3M14 7l3-4;n M1 22 9 9h6l8 13z;r M9 9h6l2 4-3-1-2 4-2-4-3 1z",
  "island isla ilha île":
    "b r1 18 22 4 2;y M4 19q8-7 16 0z;n3M12 16q1-5 0-9;|g M12 7Q5 3 3 10q5-3 9-3zM12 7Q11 1 6 2q3 1 6 5z",
  "nest nido ninho nid":
    "|c o8.7 11 2.7 3.7;c o12 10.5 2.7 3.7;n M2 12h20q-1 9-10 9T2 12z;t1M4 14l9 2M11 14l9 1M7 18l10-1",
  "feather pluma pena plume": "c M6 18Q4 5 21 2q0 7-4 10h-3l1 2q-3 4-9 4z;k1M3 22 17 6",
  "bone hueso osso os": "w M7 10h10c1-6 8-2 4 2 4 4-3 8-4 2H7c-1 6-8 2-4-2-4-4 3-8 4-2z",
  "planet planeta planeta planète": "o o12 12 7;v3M5 12c-10 8 10 5 16-2 2-3-1-3-3-2.5",
  "earth/world/globe tierra/mundo terra/mundo terre/monde":
    "b o12 12 10;g M5 5l5-1 1 4-3 3 4 3-2 6-3-4V12L3 9zM16 5l4 2 1.5 6-3 4-2-5-3-2z",
};

export const PEOPLE: Drawings = {
  "eye ojo olho œil": "w M1 12q11-12 22 0-11 12-22 0z;b o12 12 4.5;k.o12 12 2.2;|k1M12 6V3M7 7.3 5.5 4.5",
  "mouth boca boca bouche": "r M1 11q7-7 11-4 4-3 11 4-4 8-11 8T1 11z;w M4 11.3q8-1.5 16 0-8 6-16 0z",
  "nose nariz nariz nez": "t M10 3h4q0 7 3 11 4 4-1 5-4 3-8 0-5-1-1-5 3-4 3-11z;|k.o9.3 17.7 1.2 .7",
  "ear oreja orelha oreille": "t M6 9q0-7 7-7t6 9q-1 3-4 6-1 6-6 5-3-1-3-4z;k1M9 9q1-5 5-4 4 2 0 7M9 10q4 2 0 6",
  "tooth diente dente dent": "w M12 4q9-4 8 6l-3 11q-2 2-3-3-2-5-4 0-1 5-3 3L4 10q-1-10 8-6z",
  "hand mano mão main":
    "t M7 13V5q1.5-2 3 0V3q1.5-2 3 0v1q1.5-2 3 0v3q1.5-2 3 0v9q0 6-7 6-4 0-10-9 2-3 5 2z;k1M10 5v6M13 4v7M16 7v4.5",
  "finger dedo dedo doigt":
    "t M8 14V3q1.5-2.5 3 0v7q2-1.5 3 .5 2-1 3 1 3-1 3 2 0 9-7 9-5 0-9-8 1-3 4 1z;p r8.7 2.7 1.6 2.3 .7;k1M11 10v3M14 10.5v3M17 11.5V14",
  "foot pie pé pied": "t M14 2h6v12q3 7-2 7H3q-3-2 1-4 9-2 10-6z;k1M4 19v2M6 18.7V21M8 19v2",
  "heart corazón coração cœur": "r M12 7c5-9 18 1 0 14C-6 8 7-2 12 7z",
  "baby bebé bebê bébé":
    "|t o3.5 13 1.8;t o12 13 8.5;k1M12 7q-3-3 1-5;|k.o8.7 12 .9;|p.o6.7 15 1.4;c o12 17 3 2;b o12 17.5 1.3",
  "boy niño menino garçon":
    "b M4 23q0-7 8-7t8 7z;t o12 10 6.5;n M5.5 9Q5 2 12 2t6.5 7Q15 8 14 6q-3 3-8.5 3z;|k.o9.7 11 .8;k1M10 13.5q2 1.5 4 0",
  "girl niña menina fille":
    "r M4 23q0-7 8-7t8 7z;|k o3.7 7 2.7;n o12 10 6.5;k M5.5 10Q5 3 12 3t6.5 7Q14 9 12 6q-2 3-6.5 4z;|y o6 6 1;|k.o9.7 11 .8;k1M10 13.5q2 1.5 4 0",
  "king rey rei roi":
    "r M3 23q0-7 9-7t9 7z;t o12 12 5.5;w M6.5 13q5.5 3 11 0 0 7-5.5 8-5.5-1-5.5-8z;y M6 9 5 2l4 3 3-4 3 4 4-3-1 7z;|k.o10 11.5 .8;k1M10.5 16.5h3",
  "queen reina rainha reine":
    "n M7 8h10l3 11H4z;v M4 23q0-6 8-6t8 6z;t o12 12.5 5;y M7 9 6 3l3.5 2.5L12 1.5l2.5 4L18 3l-1 6z;|k.o10 12 .8;r2M10.7 15q1.3 1 2.6 0",
  "pirate pirata pirata pirate":
    "t o12 14.5 7.5;k M1 11q3-1 5-6 6-5 12 0 2 5 5 6z;w1M10 5l4 4M14 5l-4 4;k.o15 14 2;k1M9 11l10 5M9 18q3 2 6 0;k.o9 14 .9",
  "wizard mago mago magicien":
    "t o12 13 5;w M7 14q5 2 10 0 0 6-5 9-5-3-5-9z;b M3 11l4-2 6-8 4 8 4 2z;y.o12.5 6.5 1.2;|k.o10 12.7 .7",
  "ghost fantasma fantasma fantôme":
    "w M4 22V11q0-9 8-9t8 9v11l-3-2-2.5 2-2.5-2-2.5 2L7 20z;|k.o9.3 10 1.1 1.6;k.o12 14.5 1.3",
  "robot robot robô robot":
    "k1M12 6V3;r o12 2.5 1.4;|r r2 11 3 5 1;a r4.5 6 15 15 2;|y o8.7 11.5 2;w r8 16 8 2.5;k1M10.7 16v2.5M13.3 16v2.5",
};

export const SIGNS: Drawings = {
  "red rojo vermelho rouge": "r M12 3q5-2 5 3 6 1 3 6 3 6-3 6-2 6-6 2-7 2-6-4-5-4 0-7 0-7 7-6z",
  "blue azul azul bleu": "b M12 3q5-2 5 3 6 1 3 6 3 6-3 6-2 6-6 2-7 2-6-4-5-4 0-7 0-7 7-6z",
  "green verde verde vert": "g M12 3q5-2 5 3 6 1 3 6 3 6-3 6-2 6-6 2-7 2-6-4-5-4 0-7 0-7 7-6z",
  "yellow amarillo amarelo jaune": "y M12 3q5-2 5 3 6 1 3 6 3 6-3 6-2 6-6 2-7 2-6-4-5-4 0-7 0-7 7-6z",
  "black negro preto noir": "k M12 3q5-2 5 3 6 1 3 6 3 6-3 6-2 6-6 2-7 2-6-4-5-4 0-7 0-7 7-6z",
  "white blanco branco blanc": "w M12 3q5-2 5 3 6 1 3 6 3 6-3 6-2 6-6 2-7 2-6-4-5-4 0-7 0-7 7-6z",
  "one uno um un": "w r2 2 20 20 4;r.o12 12 2.5",
  "two dos dois deux": "w r2 2 20 20 4;r.o7.5 7.5 2.3;r.o16.5 16.5 2.3",
  "three tres três trois": "w r2 2 20 20 4;r.o7 7 2.2;r.o12 12 2.2;r.o17 17 2.2",
  "four cuatro quatro quatre": "w r2 2 20 20 4;|r.o7.5 7.5 2.2;|r.o7.5 16.5 2.2",
  "five cinco cinco cinq": "w r2 2 20 20 4;|r.o7 7 2.1;|r.o7 17 2.1;r.o12 12 2.1",
  "six seis seis six": "w r2 2 20 20 4;|r.o7.5 6.7 2;|r.o7.5 12 2;|r.o7.5 17.3 2",
  "circle círculo círculo cercle/rond": "b o12 12 9.5",
  "square cuadrado quadrado carré": "g r3 3 18 18",
  "triangle triángulo triângulo triangle": "o M12 3l10 17H2z",
  "up arriba - -": "g M12 2l9 10h-5v10H8V12H3z",
  "down abajo - -": "o M12 22l9-10h-5V2H8v10H3z",
  "music música música musique": "k2M9 18V6l11-3v13M9 9l11-3;k o6 18.5 3 2.5;k o17 16.5 3 2.5",
};
