import type { Colour } from "../../../canvas/art/colour.ts";
import type { School } from "../../../core/quest/ids.ts";

export const SCHOOL_COLOURS: Record<School, Colour> = {
  fire: 0xff7a2e,
  frost: 0x7fdcff,
  storm: 0xfff04a,
  warding: 0x6fe88a,
  foresight: 0xd98cff,
  greed: 0xffb92e,
};
