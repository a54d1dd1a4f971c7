import { lit, shaded, type Colour } from "../../../canvas/art/colour.ts";
import type { Robe, Wand } from "../../../core/quest/progress/progress.ts";
import type { WizardDress } from "../../t9/art/wizard.ts";

/** The cloth and its trim, and its light and shade where those are colours of their own. The first leaves each wizard in their own. */
const ROBE_COLOURS: Record<Robe, Colour[]> = {
  violet: [],
  moss: [0x3f9a4a, 0xe4e39a],
  ash: [0x6a6678, 0xff7a2e],
  ocean: [0x1d8fd0, 0xc8fff4],
  crimson: [0xd02a48, 0xffe066],
  gold: [0xf0b020, 0xffffff],
  snow: [0xdfe9ff, 0x5cc8ff],
  rose: [0xf078b4, 0xfff0f6],
  rainbow: [0x3fc86a, 0xffe066, 0xff5a5a, 0x4a6cff],
  dawn: [0xf0806a, 0xfff3a0, 0xffd08a, 0x8a4492],
  scholar: [0x14766e, 0xfff6d0, 0x3fc8b0, 0x0c4048],
  void: [0x241848, 0x6dffc8, 0x8a4cff, 0x120c24],
};

/** The tip's colour and shape. */
const WAND_TIPS: Record<Wand, [Colour, string?]> = {
  oak: [0x3fe0ff],
  reed: [0x8fd66a, `..O.. .oOo. .ood. .ood. o.d.o .oBo.`],
  bone: [0xeee6d2, `.OOO. OOOOo OkOko Ooooo .odo. .BBb.`],
  coral: [0xf0806a, `O.O.O o.o.o oo.oo .ooo. ..d.. ..B..`],
  feather: [0xffffff, `...OO ..OOo .OOod .Ood. .od.. ..B..`],
  crystal: [0xe08af0, `..O.. .OOo. OOood Ooodd .odd. ..d..`],
  flame: [0xff7a2e, `..o.. o.oo. ooOoo oOOOo dOOOd .BBb.`],
  bolt: [0xfff04a, `..OOO .Ood. Ooooo ..od. .od.. ..B..`],
  moon: [0xe8e6c4, `.OOo. OO... Oo... Ooo.d .ood. ..B..`],
  star: [0xffe066, `..O.. ..O.. OOOoo .ooo. od.od ..B..`],
  sun: [0xffb92e, `o.o.o .OOO. oOOOo .OOO. o.o.o ..B..`],
};

export function dressOf(robe: Robe, wand: Wand): WizardDress {
  const [H, y, L = H && lit(H), h = H && shaded(H)] = ROBE_COLOURS[robe];
  const [o, tip] = WAND_TIPS[wand];
  const cloth = y ? { H, y, L, h, g: shaded(y) } : {};
  const wood = tip ? { o, O: lit(lit(o)), d: shaded(o) } : {};
  return { colours: { ...cloth, ...wood }, tip };
}
