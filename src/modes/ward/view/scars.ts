import { noise } from "../../../canvas/art/bitmap.ts";
import { blend, clamp, cloud, MARGIN, type Job, type Perspective, type Picture } from "./picture.ts";
import { END_DEPTH } from "./scenery.ts";
import { LAST_PAGE, pageOf, stepsIn, type Tableau } from "./tableau.ts";

/** Capitals from A to Z. Each pair of digits is a point, from 0 to 2 across and 0 to 4 down, and a comma lifts the nail. */
const LETTERS =
  `041024,0323 040021022304 2001031424 0400211304 20000424,0212 200004,0212 200103142212 0004,2024,0222 1014
  20231403 0004,200224 000424 0400122024 04002420 10010314232110 04002102 10010314232110,1224 0400210224 20012304
  0020,1014 0003142320 001420 0004122420 0024,2004 0012,2004 00200424`.split(/\s+/);
const MOST_PRINTS = 28;

/** A colour in a picture's own order, as it looks on a well lit wall. */
const CHALK = 0x70_a0_c8_dc;
const BLOOD = 0x10_06_0a_66;

type Dot = readonly [x: number, y: number];

/** A patch of a side wall. Its own units are hundredths of the room's height on the screen, to the right and down. */
class Patch {
  private readonly x: number;
  private y: number;
  private readonly unit: number;

  /** `out` runs from -1 at the left edge to 1 at the right, and `down` likewise from the top. */
  constructor(
    private readonly picture: Picture,
    private readonly view: Perspective,
    out: number,
    down: number,
  ) {
    const { centreX, horizon, width, focal } = view;
    this.x = centreX + out * Math.min(centreX - MARGIN, focal);
    this.y = horizon + down * Math.min(horizon - MARGIN, focal * 0.5);
    // Out of doors it slides down from the sky.
    while (this.y < horizon && picture.depths[Math.round(this.y - 4) * width + Math.round(this.x)]! > END_DEPTH)
      this.y += 6;
    this.unit = (focal / 122) * (0.55 + Math.abs(out) * 0.6);
  }

  /** A line that tapers from one radius to the other. */
  stroke(ink: number, [fromX, fromY]: Dot, [toX, toY]: Dot, fromRadius: number, toRadius = fromRadius): void {
    const { centreX, horizon } = this.view;
    const count = Math.ceil((Math.abs(toX - fromX) + Math.abs(toY - fromY)) * this.unit) + 1;
    for (let index = 0; index <= count; index++) {
      const share = index / count;
      const x = this.x + (fromX + (toX - fromX) * share) * this.unit;
      // The wall's lines run toward the far end.
      const nearness = 0.45 + (0.55 * (x - centreX)) / (this.x - centreX);
      const y = horizon + (this.y - horizon + (fromY + (toY - fromY) * share) * this.unit) * nearness;
      this.dab(ink, x, y, (fromRadius + (toRadius - fromRadius) * share) * this.unit);
    }
  }

  private dab(ink: number, middleX: number, middleY: number, radius: number): void {
    const { pixels, depths, width, height } = this.picture;
    for (let y = Math.max(0, Math.floor(middleY - radius)); y < Math.min(height, middleY + radius + 1); y++)
      for (let x = Math.max(0, Math.floor(middleX - radius)); x < Math.min(width, middleX + radius + 1); x++) {
        const at = y * width + x;
        const depth = depths[at]!;
        const cover = clamp(radius + 0.6 - Math.sqrt((x - middleX) ** 2 + (y - middleY) ** 2));
        if (depth > END_DEPTH || depth < 1 || cover === 0) continue;
        const lit = blend(0, ink, clamp(1.12 - depth * 0.085, 0.45) * (130 + cloud(x * 0.45, y * 0.3) * 126));
        pixels[at] = blend(pixels[at]!, lit, cover * 170);
      }
  }
}

function scratchWord(patch: Patch, word: string, salt: number): void {
  const size = Math.min(1.5, 8.5 / word.length);
  word.split("").forEach((letter, place) => {
    const shaky = (x: number, y: number): Dot => [
      (x + (place - word.length / 2) * 3 + (noise(salt + place, x + y * 3) - 0.5) * 0.6) * size,
      (y * 1.25 - 2.5 + noise(place, salt) * 1.2 + (noise(salt - place, x * 5 + y) - 0.5) * 0.8) * size,
    ];
    for (const line of LETTERS[parseInt(letter, 36) - 10]!.split(",")) {
      const dots = line.match(/../g)!.map((pair) => shaky(Number(pair[0]), Number(pair[1])));
      dots.slice(1).forEach((dot, index) => patch.stroke(CHALK, dots[index]!, dot, 0.2, 0.08));
    }
  });
}

/** Her hand, pressed and then dragged down. */
function pressHand(patch: Patch, salt: number): void {
  const lean = (noise(salt, 1) - 0.5) * 1.1;
  const at = (angle: number, reach: number): Dot => [Math.sin(angle) * reach * 0.8, 2 - Math.cos(angle) * reach];
  patch.stroke(BLOOD, at(lean, 0), at(lean, 2), 1.4, 1.9);
  for (let finger = 0; finger < 5; finger++) {
    const angle = lean + (finger - 2) * 0.3 + (finger === 4 ? 0.45 : 0);
    const reach = finger === 4 ? 8 : 13 - Math.abs(finger - 1.7) * 1.3;
    patch.stroke(BLOOD, at(angle, 4.6), at(angle, reach), 0.5, 0.25);
    const x = (finger - 2) * 0.8;
    if (noise(salt, finger + 2) < 0.6) patch.stroke(BLOOD, [x, 2], [x, 6 + noise(finger, salt) * 14], 0.25, 0);
  }
}

/** Spreads any number of marks evenly from 0 to 1, without moving the earlier ones. */
const spread = (index: number, stride: number): number => (0.3 + index * stride) % 1;

/** A hand on the wall for each step that she took, each word that was missed, and from the fifth page on, the damp running red. */
export function* scar(picture: Picture, view: Perspective, tableau: Tableau): Job<void> {
  const page = pageOf(tableau);
  const sideOf = (index: number): number => (index % 2 ? -1 : 1);
  for (let run = 0; run < (page === LAST_PAGE ? 70 : (page - 3) * 6); run++) {
    const patch = new Patch(picture, view, sideOf(run) * (0.3 + spread(run >> 1, 0.618) * 0.72), -1.05);
    patch.stroke(BLOOD, [0, -4], [0, (12 + noise(run, 3) * 60) * (page / LAST_PAGE)], 0.2 + noise(run, 4) * 0.5, 0.05);
    yield;
  }
  for (let print = 0; print < Math.min(MOST_PRINTS, stepsIn(tableau.steps)); print++) {
    const out = sideOf(print) * (0.92 - spread(print >> 1, 0.755) * 0.55);
    pressHand(new Patch(picture, view, out, spread(print, 0.31) * 0.95 - 0.6), print);
    yield;
  }
  for (let index = 0; index < tableau.words.length; index++) {
    const row = [2, 0, 4, 1, 3, 5, 7, 6][(index >> 1) % 8]!;
    const out = -sideOf(index) * (0.58 + noise(index, 5) * 0.2);
    scratchWord(
      new Patch(picture, view, out, row * 0.17 - 0.74 + (index % 2) * 0.06),
      tableau.words[index]!,
      index * 9,
    );
    yield;
  }
}
