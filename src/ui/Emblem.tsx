import type { JSX } from "preact";
import { Bitmap } from "../canvas/art/bitmap.ts";
import { t } from "../platform/messages.ts";
import { Picture } from "./Picture.tsx";

const PALETTE = {
  y: 0xffe066,
  g: 0xd99a2b,
  r: 0xf0475a,
  R: 0xa82848,
  o: 0xff9a3c,
  l: 0x7be06a,
  L: 0x2f9a4c,
  b: 0x5cc8ff,
  B: 0x2a7bd8,
  v: 0xb892ff,
  n: 0xa86b38,
  w: 0xffffff,
  W: 0xb9bde0,
  k: 0x120c24,
};

/** Each differs from the rest in outline as well as colour. A grid of five columns is the left half. */
const EMBLEMS: [name: () => string, grid: string][] = [
  [() => t("star"), `....y ....y ...yy yyyyy .yyyy ..yyy ..yyy .yyg. .yg.. .g...`],
  [() => t("heart"), `..... .rr.. rwrr. rrrrr rrrrr Rrrrr .Rrrr ..Rrr ...Rr ....R`],
  [() => t("tree"), `....l ...ll ..lll ...LL ..lll .llll ..LLL lllll ....n ....n`],
  [
    () => t("fish"),
    `.......... ....BB.... ..bbbbb..B .bbbbbbbBB bbkbbbbbBB bbbbbbbbBB .wwwwwbbBB ..wwwww..B ....BB.... ..........`,
  ],
  [() => t("cat"), `o.... oo... ooooo ooooo ookoo ookoo oooor Woowk .ooww ..ooo`],
  [
    () => t("moon"),
    `...wwww... .wwww..... .www...... wwww...... wwww...... wwww...... Wwwww....w .Wwwwwwww. .WWwwwwww. ...WWWW...`,
  ],
  [() => t("flower"), `...vv .v.vv vvvvy vvvyy .vvvy ..vv. ....L ll..L .ll.L ...LL`],
  [() => t("house"), `....r ...rr ..rrr .rrrr RRRRR .wwww .wbww .wwwn .wwwn .WWWn`],
  [
    () => t("key"),
    `.......... .......... .yyy...... yy.yy..... y...yyyyyy y...gggggg gg.gg..g.g .ggg...g.g .......... ..........`,
  ],
  [() => t("frog"), `..... .ll.. lwkl. lllll lllll lklll llkkk .llll .Llww LL.LL`],
  [
    () => t("boat"),
    `....n..... ....nw.... ...rnww... ..rrnwww.. .rrrnwwww. ....n..... nnnnnnnnnn .nnnnnnnn. bbnnnnnnbb .BBbBBbBB.`,
  ],
  [() => t("mushroom"), `...rr .rrwr rwrrr rrrrw RRRRR ...ww ...ww ...ww ..Www ..WWW`],
];

const emblemAt = (index: number): (typeof EMBLEMS)[number] => EMBLEMS[index % EMBLEMS.length]!;

export const emblemName = (index: number): string => emblemAt(index)[0]();

export const EMBLEM_COUNT = EMBLEMS.length;

/** A grid of 10×10 in the emblems' colours, outlined and with a margin: 14×14. */
export const gridBitmap = (grid: string): Bitmap =>
  new Bitmap(12, 12).stamp(Bitmap.fromGrid(grid, PALETTE, grid.indexOf(" ") === 5), 1, 1).outlined();

export const emblemBitmap = (index: number): Bitmap => gridBitmap(emblemAt(index)[1]);

/** A picture that stands for a person, who may not read yet. */
export function Emblem({ index, scale = 2 }: { index: number; scale?: number }): JSX.Element {
  return <Picture paint={() => emblemBitmap(index)} of={index} scale={scale} />;
}
