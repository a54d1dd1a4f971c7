import type { Tune } from "../../../canvas/audio/music.ts";

/** Apart from the other tunes, which Quest fetches later. */
export const WOOD_TUNE: Tune = {
  beatsPerMinute: 108,
  key: 69,
  voice: "pulse",
  roots: [0, -4, 3, -2, 0, -4, -2, 0],
  bass: "0 . 7 . 12 . 7 .",
  drums: "k.h.s.h.",
  lead: "0 - 3 5 7 - 5 3 | 8 - 7 5 3 - - . | 3 - 7 10 12 - 10 7 | 5 - 2 5 10 - - . | 12 - 10 7 12 - 15 14 | 12 - 8 5 8 - 7 5 | 2 - 5 7 10 7 5 2 | 0 - - - . . -5 -2",
};
