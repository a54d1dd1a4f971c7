import { Bitmap } from "../../canvas/art/bitmap.ts";
import { mix, type Colour } from "../../canvas/art/colour.ts";
import { flat, limb, oval, paintMirrored, polygon, type Shape } from "../../canvas/art/shapes.ts";

/** From the little finger to the thumb. guide.css gives each finger's keys the same colour. */
const FINGER_COLOURS = [0xf078b4, 0xb09cff, 0x3fc8e0, 0x6fd06a, 0xf0a050];
const GLOVE = 0xb9bde0;
const GOLD = 0xffe066;
const [HAND_WIDTH, HAND_HEIGHT] = [50, 62];

/** A right hand's fingers, from the knuckle to the tip. */
const FINGERS = [
  [39, 34, 43, 25, 44, 17],
  [33, 31, 35, 19, 35, 9],
  [26, 30, 26, 17, 26, 6],
  [19, 31, 17, 20, 17, 10],
  [19, 44, 11, 38, 6, 30],
];

function finger(place: number, colour: Colour): Shape[] {
  const points = FINGERS[place]!;
  const [x, y] = points.slice(-2) as [number, number];
  return [
    limb(colour, place === 4 ? 4.6 : 3.7, 3.1, ...points),
    flat(oval(FINGER_COLOURS[place]!, x, y + 0.5, 2.2, 2.6)),
  ];
}

function rightHalf(shapes: Shape[]): Bitmap {
  const both = new Bitmap(2 * HAND_WIDTH, HAND_HEIGHT);
  paintMirrored(both, shapes, 0);
  return new Bitmap(HAND_WIDTH, HAND_HEIGHT).draw(both, -HAND_WIDTH, 0);
}

/** The wizard's right glove, with each fingertip in the colour of its keys. */
export function handPicture(): Bitmap {
  const glove = mix(GLOVE, 0x382a86, 0.35);
  const parts = [...FINGERS.map((_, place) => finger(place, glove)[0]!), oval(glove, 28.5, 39, 13.6, 13)];
  const whole: Shape = { colour: glove, box: [2, 2, 48, 53], holds: (x, y) => parts.some(({ holds }) => holds(x, y)) };
  return rightHalf([
    whole,
    ...FINGERS.map((_, place) => finger(place, glove)[1]!),
    ...[23, 28.5, 34].map((x) => flat(limb(mix(glove, 0x241448, 0.4), 0.6, 0.6, x, 36, x + (28.5 - x) / 5, 44))),
    polygon(0x5f4ae0, 17, 52, 40, 52, 44, 62, 13, 62),
    polygon(GOLD, 16, 50, 41, 50, 42, 54, 15, 54),
  ]);
}

/** One finger, lit, to lie over `handPicture`. */
export const litFinger = (place: number): Bitmap => rightHalf(finger(place, GOLD));

const STAR = `....y.... ...yYy... yyyyYyyyg .yyYYYyg. ..yyYyg.. ..yyyyg.. .yyg.yyg. .yg...gg.`;

/** Three stars in a row, of which `count` are earned. */
export function starsPicture(count: number): Bitmap {
  const row = new Bitmap(31, 10);
  for (const place of [0, 1, 2]) {
    const palette = place < count ? { y: GOLD, Y: 0xfffbd8, g: 0xd99a2b } : { y: 0x382a86, Y: 0x382a86, g: 0x241b56 };
    row.stamp(Bitmap.fromGrid(STAR, palette).outlined(), place * 10, 0);
  }
  return row;
}
