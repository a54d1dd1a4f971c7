import type { JSX } from "preact";
import { Bitmap } from "../../canvas/art/bitmap.ts";
import { t } from "../../platform/messages.ts";
import { emblemBitmap, emblemName, EMBLEM_COUNT, gridBitmap } from "../../ui/Emblem.tsx";
import { Picture } from "../../ui/Picture.tsx";

/** None is an emblem too, so that a child cannot take the picture by their name for a part of their password. */
const PASSWORD_GRIDS: [name: () => string, grid: string][] = [
  [
    () => t("apple"),
    // A grid, not a message.
    `.....nll.. ....nll... .rrrnnrrr. rrwrrrrrrr rwrrrrrrrr rrrrrrrrrr rrrrrrrrrR rrrrrrrrRR .rrrrrrRR. ..RR..RR..`,
  ],
  [() => t("sun"), `....o .o... ...yy ..yyy o.yyy o.yyy ..yyy ...yy .o... ....o`],
  [
    () => t("car"),
    `.......... .......... ..BBBBB... .BwwBwwB.. .BwwBwwB.. bbbbbbbbbb bbbbbbbbby bWWbbbbWWb .WW....WW. ..........`,
  ],
  [
    () => t("umbrella"),
    `....vv.... ..vvwwvv.. .vvvwwvvv. vvvwwwwvvv vvvwwwwvvv ....nn.... ....nn.... ....nn.... .n..nn.... .nnnn.....`,
  ],
  [
    () => t("duck"),
    `.....yyy.. ....yyyyy. ....yykyoo ....yyyyoo y....yyy.. yyyyyyyyy. yygggyyyy. yyygggyyy. .yyyyyyy.. bbBbbBbbBb`,
  ],
  [() => t("rocket"), `....r ...rr ...ww ...wB ...wB ...ww ..rww .rrww .r..o ....y`],
  [() => t("butterfly"), `...W. oo..W ooo.n oyoon oooon .ooon ..ovn .vvvn .vwvn .vv..`],
  [() => t("ice cream"), `....r ...ww ..www ..lll .llll ..ggg ...ng ...gn ....g ....n`],
  // A grid, not a message.
  [() => t("ball"), `...ww .wwwk .wwkk kwwwk kkwww kwwww wwkww .wkkw .Wkkw ...WW`],
];

/** `digit` is the picture's key, from "1" to "9". */
export const passwordPictureName = (digit: string): string => PASSWORD_GRIDS[Number(digit) - 1]![0]();

export function PasswordPicture({ digit, scale = 2 }: { digit: string; scale?: number }): JSX.Element {
  return <Picture paint={() => gridBitmap(PASSWORD_GRIDS[Number(digit) - 1]![1])} of={digit} scale={scale} />;
}

const BADGE_SIZE = 20;

/** Each differs from the rest in shape and in lightness too, so a card can be printed without colour. */
const GROUNDS: [name: (picture: string) => string, colour: number, covers: (x: number, y: number) => boolean][] = [
  [(picture) => t("{picture} on a circle", { picture }), 0x2a5fd0, (x, y) => x * x + y * y < 100],
  [(picture) => t("{picture} on a square", { picture }), 0xf4efff, (x, y) => x < 9 && y < 9],
  [(picture) => t("{picture} on a diamond", { picture }), 0xe04fa8, (x, y) => x + y < 12],
  [(picture) => t("{picture} on a cross", { picture }), 0x18a890, (x, y) => x < 5 || y < 5],
];

/** The first twelve pupils differ in their emblems, and neighbours in their grounds too. */
const groundOf = (badge: number): (typeof GROUNDS)[number] =>
  GROUNDS[(badge + Math.floor(badge / EMBLEM_COUNT)) % GROUNDS.length]!;

export const badgeName = (badge: number): string => groundOf(badge)[0](emblemName(badge));

/** The picture beside a pupil's name, by which a child who cannot read finds it. */
export function Badge({ badge, scale = 2 }: { badge: number; scale?: number }): JSX.Element {
  const [, colour, covers] = groundOf(badge);
  const fromMiddle = (place: number): number => Math.abs(place + 0.5 - BADGE_SIZE / 2);
  const paint = (): Bitmap =>
    new Bitmap(BADGE_SIZE, BADGE_SIZE)
      .paint(0, 0, BADGE_SIZE, BADGE_SIZE, (x, y) => (covers(fromMiddle(x), fromMiddle(y)) ? colour : null))
      .stamp(emblemBitmap(badge), 3, 3);
  return <Picture paint={paint} of={badge} scale={scale} />;
}
