import type { WordFile } from "./types.ts";

export const WORDS: WordFile = {
  levels: [
    // Open syllables with m, p, s, l, t, d and n.
    `mamá papá mapa puma oso mesa sapo sopa pesa masa pala lupa pelo palo ala lima mula pato tapa lata moto pelota
    tomate paloma maleta dado dedo nido luna mano mono pino nudo uno lana lodo nata pata sala piso paso tela tina
    seda nada todo lado pila loma moneda patata semana pasa sano une ama`,
    // Open syllables with r, rr, c, b, v, f, g, j and ñ.
    `casa cama gato perro vaca bota nube uva pera rana rosa foca ojo boca bebé niña niño lobo loro toro cara coco
    copa cuna cubo rata ropa rama remo rojo caja faro foto fila sofá café goma gota lago mago vela vaso nave torre
    carro burro gorra piña araña baño uña leña roca dame come mira sube toma amigo amiga conejo oveja abeja camisa
    camino corona cometa regalo pájaro jirafa sábado gusano tijera oreja banana comida dinero mañana`,
    // Closed syllables, and ch, ll, y, z, h and qu.
    `sol pan mar pez sal dos mes luz isla árbol barco ratón león limón melón jabón botón papel lápiz nariz azul verde
    carta cerdo tarta falda bolsa campo manta pasta mosca pintar saltar cantar comer correr dormir leer nadar mirar
    leche noche coche ocho hacha ducha mochila cuchara llave silla pollo calle olla gallo gallina caballo anillo
    amarillo yo payaso taza pozo zorro zapato cabeza manzana hoja hilo hada helado hormiga hola queso raqueta
    máquina bosque parque mosquito ventana tambor caracol tortuga naranja espejo`,
    // Soft c and g, gue and gui, and two vowels together.
    `cine cena cielo cinco cereza cepillo cocina dulce doce circo ciudad gente gigante girasol mágico ángel guitarra
    juguete manguera pingüino agua fuego huevo hueso rueda puerta puente cuento juego nuevo bueno nueve suelo sueño
    cuello cuerpo escuela abuela abuelo pie piel miel nieve hielo diente viento tierra fiesta siete avión camión
    canción lluvia radio piano aire reina rey seis hoy muy auto día río tío tía familia cuatro cuadro toalla oído
    baúl país tienda pierna cueva ruido viaje feliz reloj corazón jardín hermano hermana montaña castillo bandera
    cohete`,
    // Two consonants together.
    `tren flor tres libro globo plato playa pluma planta plátano plaza blanco blusa pueblo tabla flecha flauta clase
    clavo ancla regla fresa fruta frío frente cofre brazo bruja cabra cebra sombra sombrero hombre nombre abrigo
    abrazo primo prado premio princesa trigo trompo trueno estrella letra maestra maestro cruz crema cristal grande
    gris granja tigre negro ogro dragón piedra madre padre ladrillo cangrejo abrir triste trabajo pronto siempre
    fuerte limpio lento rápido pequeño bonito alto largo corto blando claro primero escribir sonrisa delfín tiburón
    serpiente pantalón galleta escoba pirata campana fantasma`,
    // Long words.
    `mariposa elefante chocolate bicicleta zanahoria cocodrilo dinosaurio paraguas teléfono escalera calabaza
    caramelo almohada biblioteca cumpleaños ambulancia hospital submarino astronauta planeta primavera verano
    invierno ensalada mantequilla mermelada naturaleza animales hipopótamo rinoceronte murciélago canguro ardilla
    camello unicornio monstruo aventura tesoro sorpresa vacaciones domingo miércoles viernes cuaderno colores
    triángulo cuadrado círculo números palabra pregunta respuesta historia música trompeta película televisión
    alfombra bufanda calcetín bombero doctora policía cocinero carretera mercado desierto volcán tormenta relámpago
    arcoíris océano gracias contento valiente divertido caliente despacio ayudar aprender dibujar caminar escuchar
    descansar compartir examen taxi kilo kiwi`,
  ],
  phrases: {
    casa: "Vivo en una casa",
    vaca: "La vaca da leche",
    bota: "Me pongo una bota",
    hola: "Hola, buenos días",
    taza: "Una taza de leche",
    pozo: "El agua del pozo",
    pollo: "El pollo come maíz",
    abrazo: "Dame un abrazo",
    masa: "La masa del pan",
  },
  lookAlikes: `mima mimo amo asa osa usa eso ese esa misa musa puso pase pisa poso peso sume suma sola solo sale
    lomo lino lona luto lote loto tema tomo topo tipo tuna tono nota nene nena dama duna duda dato moda modo mudo
    mide pide pudo pena pana pone meta mete mito seta polo pule ola ele ajo hijo hija ceja reja teja baja faja lija
    liga miga viga fuga jugo lujo roja rojas reto rato ruta risa rica rico rima ramo raro risas cosa caso cana caña
    capa codo coma cura coro cero cera pero pura para mora muro hora oro era toca taco saco seco poco boda bola bata
    bate bote beso base vena vida vive vale lava lavo cava pavo tubo lazo loza caza mozo tiza gata gana gol col mal
    tal sed red ser ver dar par por sur fin sin son con tan van voz paz vez diez tos los las mas barro tarro jarra
    barra parra cerro forro gorro corte norte parte monte menta venta cinta pinta punta santa salto salta calma
    palma palmo barba barca marco arco banco bando mando mundo fondo lista pista vista costa pasto techo lecho hecho
    mucho lucha ficha chico choza llama llano lleno valle talla malla bella sello villa rollo callo mayo raya joya
    hoyo suyo tuyo puerto huerta cuenta fuente suerte vuelo vuela suela muela nuevos cuero ciento siento tiempo
    hierro sierra miedo nieto viejo plata plano plomo pleno flaco flota flores clara clima freno frito frase brisa
    broma brillo prisa prima trapo trozo traje trece grano grupo grito gruta libre liebre sobre pobre cobre litro
    metro potro otro camita casita cajita gatito patito perrito pelusa paleta maceta muleta mañanas manzano ventanas
    caballero cabello camilla semilla rodilla pasillo martillo colina cortina marinero maravilla margarita elegante
    chaleco cascada escalón escuchan planetas princesas primera sombrilla telescopio calavera caracola cuadrados
    compañero aventuras dibujo camiseta ave aro cesta jugar ballena cebolla yema rayo águila baile peine jaula maíz
    sandía iglú grillo tractor helicóptero semáforo otoño desayuno lámpara`,
  homophones: `casa/caza vaca/baca bota/vota hola/ola rayo/rallo taza/tasa pozo/poso pollo/poyo abrazo/abraso
    masa/maza ciento/siento tubo/tuvo hecho/echo malla/maya`,
};
