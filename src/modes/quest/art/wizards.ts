import { Bitmap } from "../../../canvas/art/bitmap.ts";
import { INK, lit, shaded, WHITE, type Colour } from "../../../canvas/art/colour.ts";
import type { Figure } from "../../../canvas/art/figure.ts";
import { limb, oval, polygon, single, type Shape } from "../../../canvas/art/shapes.ts";
import type { WizardId } from "../../../core/quest/ids.ts";
import type { WizardDress } from "../../t9/art/wizard.ts";
import { bar, BONE, GOLD, RED, spot, TIMBER } from "./parts.ts";

export type Pose = "idle" | "cast" | "hurt";

interface WizardArt {
  colours: [cloth: Colour, trim: Colour, skin: Colour, magic: Colour];
  /** Hair, hat and the like. `y` is the middle of the face. */
  head(cloth: Colour, trim: Colour, y: number, swing: number): Shape[];
  /** Behind the body. */
  back?(cloth: Colour, y: number, swing: number): Shape[];
}

const WIZARDS: Record<WizardId, WizardArt> = {
  apprentice: {
    colours: [0x5f4ae0, 0xffe066, 0xffcf9e, 0x3fe0ff],
    back: (_, y, swing) => [
      oval(0xe0702e, 5, y, 2, 3),
      ...single(limb(RED, 2, 1.2, -3, y + 6, -8, y + 5 + swing, -13, y + 6 - swing)),
    ],
    head: (cloth, trim, y, swing) => [
      oval(RED, 0, y + 6, 5.5, 1.6),
      ...single(polygon(cloth, -6, y - 5, 6, y - 5, 3, y - 13, -1, y - 17, -8, y - 14 + swing, -3, y - 12)),
      bar(trim, 0, y - 7, 5, 2),
      oval(cloth, 0, y - 4, 10, 1.8),
      ...single(spot(trim, -8, y - 13 + swing, 1.5)),
    ],
  },
  sage: {
    colours: [0x2f9a62, 0xe4e39a, 0xf0b890, 0xb8ff6a],
    head: (cloth, trim, y, swing) => [
      ...single(polygon(WHITE, -6, y + 1, 0, y + 3, 6, y + 1, 4, y + 10, swing, y + 17, -4, y + 10)),
      bar(WHITE, 1, y - 2, 5, 1),
      polygon(cloth, 0, y - 3, 7, y - 2, 6, y - 8, 0, y - 19),
      bar(trim, 0, y - 5, 6, 1),
      spot(trim, 0, y - 9, 1.5),
      ...single(polygon(0xa02a4a, -15, y + 4 - swing, -7, y + 5, -7, y + 13, -15, y + 12), bar(GOLD, -12, y + 7, 2, 3)),
    ],
  },
  jester: {
    colours: [0xe0405a, GOLD, 0xfff0e6, 0xff8ad8],
    head: (cloth, trim, y, swing) => [
      oval(WHITE, 0, y + 6, 7.5, 2),
      limb(trim, 3, 1, 0, y - 6, 0, y - 15),
      limb(cloth, 3, 1, 3, y - 5, 7, y - 11, 11, y - 9 + swing),
      spot(GOLD, 11, y - 7 + swing, 1.6),
      spot(RED, 0, y - 16, 1.6),
      spot(RED, 0, y + 1.5, 1.2),
      spot(trim, 0, y + 12, 1.4),
    ],
  },
  weaver: {
    colours: [0x1fa8b8, 0xff9ad0, 0xb87850, 0x8affe0],
    back: (_, y, swing) => [
      oval(0x4a3478, 0, y - 1, 7.5, 7),
      limb(0x4a3478, 2, 1.4, 6, y + 2, 9 + swing, y + 12),
      spot(GOLD, 9 + swing, y + 13, 1.4),
    ],
    head: (_, trim, y) => [
      limb(BONE, 0.8, 0.8, 0, y - 8, 8, y - 14),
      oval(0x5c4494, 0, y - 9, 4),
      oval(0x5c4494, 3, y - 4, 4, 2),
      bar(trim, 0, y - 7, 3, 1),
      spot(GOLD, 6, y + 3, 1),
      polygon(trim, 0, y + 10, 6, y + 5, 0, y + 6),
    ],
  },
  duelist: {
    colours: [0x3458c8, WHITE, 0xe8b080, 0xff6a4a],
    back: (_, y, swing) => [polygon(0xc02a48, 0, y + 4, 6, y + 4, 12 + swing, -2, 0, -3)],
    head: (cloth, trim, y, swing) => [
      bar(0x4a2a1a, 0, y + 2, 4, 1),
      polygon(trim, 0, y + 9, 4, y + 5, 0, y + 5),
      oval(cloth, 0, y - 7, 5.5, 4),
      ...single(
        limb(cloth, 1.2, 1.8, -11, y - 3, 0, y - 4, 10, y - 7),
        limb(RED, 1.5, 2.4, 1, y - 9, -4, y - 13, -10, y - 11 + swing),
      ),
    ],
  },
};

const ORB = `.ooo. oOOoo oOood oood. BdddB .BBb.`;

/** Where the staff's tip is in a cast, from the wizard's feet. */
export const STAFF_TIP = { x: 12, y: -30 };

export function magicColour(wizard: WizardId, dress?: WizardDress): Colour {
  return dress?.colours.o ?? WIZARDS[wizard].colours[3];
}

/** A shape for each colour of the wand's grid. */
function staffTip(grid: string, o: Colour, top: number): Shape[] {
  const palette = { o, O: lit(lit(o)), d: shaded(o), B: TIMBER, k: INK };
  const tip = Bitmap.fromGrid(grid, palette);
  return Object.values(palette).map((colour) => ({
    ...bar(colour, 10, top, 5, 6),
    holds: (x, y) => tip.get(Math.floor(x - 10), Math.floor(y - top)) === colour,
  }));
}

export function wizardFigure(wizard: WizardId, pose: Pose, dress?: WizardDress): Figure {
  const { colours, head, back } = WIZARDS[wizard];
  const { H: cloth = colours[0], y: trim = colours[1] } = dress?.colours ?? {};
  const skin = colours[2];
  const lift = pose === "cast" ? -6 : 0;
  return (swing) => {
    const y = swing > 0 || pose === "hurt" ? -18 : -19;
    return [
      ...(back?.(cloth, y, swing) ?? []),
      oval(0x6b3f24, 3.5, -1, 3, 1.5),
      polygon(cloth, 0, -16, 5, -16, 8, -2, 0, -2),
      bar(trim, 0, -3, 8, 1),
      bar(trim, 0, -9, 6, 1),
      ...single(
        limb(cloth, 2, 2, -5, -13, -8, -9 + lift),
        limb(cloth, 2, 2, 5, -13, 10, -11 + lift),
        spot(skin, -9, -8 + lift, 1.6),
        limb(TIMBER, 0.9, 0.9, 12.5, -21 + lift, 12.5, -1 + lift),
        spot(skin, 12, -11 + lift, 1.8),
      ),
      oval(skin, 0, y, 5.5, 5),
      spot(skin, 0, y, 5, 4.2),
      pose === "hurt" ? bar(INK, 1, y, 3, 1) : bar(INK, 2, y - 1, 1.2, 2),
      ...(pose === "idle" ? [] : [bar(0x8a2440, 0, y + 2, 1, 2)]),
      ...head(cloth, trim, y, swing),
      ...single(...staffTip(dress?.tip ?? ORB, magicColour(wizard, dress), -27 + lift)),
    ];
  };
}
