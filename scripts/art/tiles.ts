import { Bitmap, dither } from "../../src/canvas/art/bitmap.ts";
import { INK, mix, POWER_COLOURS, WHITE, type Colour } from "../../src/canvas/art/colour.ts";
import { flat, limb, oval, polygon } from "../../src/canvas/art/shapes.ts";
import { bossBody } from "../../src/modes/t9/art/boss-sprite.ts";
import { boltSprite } from "../../src/modes/t9/art/icons.ts";
import { monsterSprite } from "../../src/modes/t9/art/monsters.ts";
import { ridge } from "../../src/modes/t9/art/scenery.ts";
import { wizardSprite } from "../../src/modes/t9/art/wizard.ts";
import { box, goldStar, lettered, shapes, sparkle } from "./drawing.ts";
import { disc, ground, pines, rays, scene, specks, towers } from "./landscape.ts";

// A keypad phone shows only the middle 72 pixels of the lowest 40.
const WIDTH = 112;
const HEIGHT = 48;
const SIZE = { width: WIDTH, height: HEIGHT };

function quest(): Bitmap {
  const picture = scene(
    SIZE,
    [0x2a1464, 0x4c1c84, 0x84309c, 0xc84c94, 0xff8c78],
    specks(0xffe8ff),
    ridge(0x5a2488, 0x5a2488, 20, 13, true),
    towers([0x34186a, 0x261252], 17, 58),
    ground(0xf0cc70, 0x1a1238),
  );
  const zigzag = [46, 19, 54, 13, 57, 22, 65, 14, 68, 21, 76, 17];
  shapes(picture, flat(limb(0x3fe0ff, 1.9, 1.5, ...zigzag)), flat(limb(WHITE, 0.9, 0.6, ...zigzag)));
  const book = Bitmap.fromGrid(
    `.wwww... rwwwwwwW rwkkkwwW rwwwwkwW rwkkkwwW rwwwwwwW rrrrrwwW .....rrr`,
    { w: 0xfff6d8, W: 0xd8c8a0, k: 0x8f7bff, r: 0xc02c54 },
    true,
  );
  return picture
    .draw(wizardSprite("cast"), 20, 13)
    .draw(monsterSprite(5, 1, 0, 4), 73, 9)
    .draw(monsterSprite(4, 1, 0, 8), 74, 29)
    .draw(monsterSprite(5, 0, 0, 2), 93, 19)
    .draw(book.outlined(), 52, 31)
    .draw(sparkle(0xffe066), 58, 25)
    .draw(sparkle(POWER_COLOURS.halfSpeed), 13, 16)
    .draw(sparkle(0xffe066), 40, 6);
}

function campaign(): Bitmap {
  return scene(
    SIZE,
    [0x14104a, 0x1d2468, 0x2c4488, 0x3d7598],
    specks(0xdfe6ff),
    disc(0x4a5c9c, 56, 24, 19),
    disc(0xe8e6c4, 56, 24, 16),
    pines([0x22506a, 0x1c4260], 9, 44),
    pines([0x154440, 0x0d2c34], 23, 58),
    ground(0x58b858, 0x231a30),
  )
    .draw(wizardSprite("cast"), 39, 13)
    .draw(monsterSprite(1, 1, 0, 10), 19, 9)
    .draw(monsterSprite(1, 1, 1, 6), 76, 8)
    .draw(monsterSprite(1, 0, 0, 4), 22, 30)
    .draw(monsterSprite(1, 0, 1, 8), 73, 30)
    .draw(boltSprite(), 71, 12);
}

function daily(): Bitmap {
  const page = new Bitmap(30, 31);
  box(page, 0xb9a8c8, 0, 3, 30, 28);
  box(page, 0xfff6e0, 0, 3, 30, 26);
  box(page, 0xd8304c, 0, 3, 30, 7);
  box(page, 0xff7080, 0, 3, 30, 1);
  for (const x of [6, 22]) box(page, 0xd0d4f0, x, 0, 2, 6);
  return scene(
    SIZE,
    [0xc8487c, 0xf07858, 0xffa848],
    rays(0xffe680),
    disc(0xffe680, 56, 40, 27),
    ridge(0x6a2c6c, 0x6a2c6c, 13, 17),
  )
    .paint(0, HEIGHT - 4, WIDTH, 4, () => 0x3a1c54)
    .draw(page.draw(goldStar(), 6, 12).outlined(), 40, 11)
    .draw(sparkle(WHITE), 29, 15)
    .draw(sparkle(WHITE), 79, 21);
}

function keycap(digit: string, face: Colour, side: Colour): Bitmap {
  const cap = new Bitmap(14, 16).paint(0, 0, 14, 16, (x, y) =>
    x % 13 === 0 && y % 15 === 0 ? null : y > 12 ? side : y === 0 ? WHITE : face,
  );
  return cap.draw(lettered(digit, INK), 4, 2).outlined();
}

function learn(): Bitmap {
  const target = shapes(
    new Bitmap(28, 34),
    limb(0xa86b38, 1.4, 1.4, 10, 20, 5, 34),
    limb(0xa86b38, 1.4, 1.4, 18, 20, 23, 34),
    oval(0xe8c060, 14, 13, 13),
    ...[WHITE, 0xe0344c, WHITE, 0xe0344c].map((colour, ring) => flat(oval(colour, 14, 13, 11 - ring * 2.8))),
  );
  const picture = scene(
    SIZE,
    [0x0e3c58, 0x125870, 0x1c7c84],
    pines([0x125060, 0x0e4054], 13, 48),
    ground(0x58b858, 0x231a30),
  )
    .draw(target.outlined(), 61, 9)
    .draw(keycap("2", 0xc8c0f8, 0x6a56d8), 22, 27)
    .draw(keycap("8", 0xc8c0f8, 0x6a56d8), 39, 27)
    .draw(keycap("5", 0xffe066, 0xd9822b), 30, 10);
  for (const x of [49, 55, 61, 67]) box(picture, 0x3fe0ff, x, 17 + (x - 43) / 6, 4, 2);
  return picture.draw(boltSprite(), 72, 20);
}

function sprint(): Bitmap {
  const watch = shapes(
    new Bitmap(30, 35),
    limb(0xd0d4f0, 1.6, 1.6, 15, 3, 15, 8),
    limb(0xe0344c, 1.8, 1.8, 12, 2, 18, 2),
    oval(0xffc820, 15, 20, 14),
    flat(oval(WHITE, 15, 20, 11)),
    flat(limb(0xe0344c, 1, 0.7, 15, 20, 22, 13)),
    flat(oval(INK, 15, 20, 1.8)),
  );
  const picture = scene(SIZE, [0x14306c, 0x1c54a4, 0x2c84d0], specks(0xdfe6ff), ground(0xf07858, 0x3a1c54));
  for (const [x, y, length] of [
    [24, 19, 20],
    [14, 26, 27],
    [27, 33, 17],
  ] as const)
    box(picture, 0x9cecff, x, y, length, 2);
  return picture.draw(watch.outlined(), 47, 8).draw(sparkle(0xffe066), 82, 14);
}

function bossrush(): Bitmap {
  const dragon = bossBody(4, 10, 0).outlined();
  return scene(SIZE, [0x34101e, 0x681e24, 0xc0502a, 0xffa040]).draw(dragon, (WIDTH - dragon.width) / 2, -3);
}

function hunt(): Bitmap {
  const picture = scene(
    SIZE,
    [0x58c0ff, 0x84d8ff, 0xb8f0ff],
    disc(0xffe040, 24, 14, 7),
    ridge(0x58c850, 0x98e868, 24, 26),
  );
  shapes(picture, ...[oval(WHITE, 99, 9, 9, 3), oval(WHITE, 97, 6, 5, 3), oval(WHITE, 7, 21, 7, 2.5)].map(flat));
  box(picture, 0xe8c088, 0, 41, WIDTH, 7);
  const bus = new Bitmap(36, 19);
  shapes(bus, polygon(0xffc820, 1, 0, 29, 0, 31, 7, 36, 8, 36, 16, 0, 16, 0, 1));
  for (const x of [3, 10, 17, 24]) box(bus, 0x48a8f0, x, 3, 5, 5);
  box(bus, 0xe0344c, 0, 10, 36, 1);
  for (const x of [8, 28]) shapes(bus, flat(oval(INK, x, 15.5, 3.5)), flat(oval(0xd0d4f0, x, 15.5, 1.5)));
  const sign = new Bitmap(26, 13).paint(0, 0, 26, 13, () => WHITE).draw(lettered("bus", INK), 3, 2);
  const lens = shapes(
    new Bitmap(24, 26),
    limb(0xa86b38, 2, 2, 15, 16, 21, 23),
    oval(0xe0344c, 10, 10, 10),
    flat(oval(0xe6ffff, 10, 10, 7.4)),
  ).draw(lettered("b", INK), 7, 5);
  box(picture, INK, 46, 22, 1, 5);
  return picture.draw(bus.outlined(), 27, 25).draw(sign.outlined(), 33, 9).draw(lens.outlined(), 66, 11);
}

function liverace(): Bitmap {
  const flag = new Bitmap(26, 34).paint(0, 0, 26, 34, (x, y) => {
    if (x < 2) return 0xe8c060;
    const row = y - 2 - Math.round(1.6 * Math.sin(x / 3.5));
    return row < 0 || row >= 16 ? null : (Math.floor((x - 2) / 4) + Math.floor(row / 4)) % 2 ? INK : WHITE;
  });
  const picture = scene(
    SIZE,
    [0x2c60c8, 0x489cf0, 0x84d8ff],
    ridge(0x38984c, 0x58c850, 18, 22),
    ground(0xf0cc70, 0xb85838),
  );
  for (const [x, y] of [
    [14, 24],
    [18, 30],
    [12, 36],
  ] as const)
    box(picture, WHITE, x, y, 12, 1);
  return picture.draw(wizardSprite("cast"), 24, 13).draw(flag.outlined(), 62, 9);
}

/** A shut door in the dark: nothing to draw a child, and nothing to frighten one. */
function ward(): Bitmap {
  const picture = new Bitmap(WIDTH, HEIGHT).paint(0, 0, WIDTH, HEIGHT, (x, y) => {
    const [across, down] = [Math.abs(x - 55.5), y - 24];
    const depth = Math.max(across / 14, Math.abs(down) / 14, 1);
    const isFloor = down / 14 >= depth;
    const isTile = (Math.floor((x - 55.5) / depth / 5) + Math.floor(9 / depth)) % 2 === 0;
    const colour = isFloor ? (isTile ? 0x60665c : 0x181c1c) : down / depth > 3 ? 0x24504c : 0x4c5040;
    return mix(0x020306, colour, Math.min(3, Math.floor(3.4 / depth ** 1.3 + dither(x, y) * 0.6)) / 3);
  });
  box(picture, 0x14100e, 48, 16, 16, 22);
  box(picture, 0x402420, 49, 17, 14, 21);
  box(picture, 0x020306, 53, 20, 6, 6);
  box(picture, 0x98a090, 60, 29, 2, 1);
  box(picture, 0xff3040, 53, 12, 6, 2);
  box(picture, 0x801820, 49, 37, 14, 1);
  return picture;
}

/** By the mode's folder. */
export const TILES = { quest, campaign, daily, learn, sprint, bossrush, hunt, liverace, ward };
