import type { Tune } from "../../../canvas/audio/music.ts";
import { WOOD_TUNE } from "./wood-tune.ts";

/** By world. */
export const WORLD_TUNES: Tune[] = [
  WOOD_TUNE,
  {
    beatsPerMinute: 96,
    key: 76,
    voice: "triangle",
    roots: [0, 0, -4, -5, 0, -7, -4, -5],
    bass: "0 - . 7 . . 12 .",
    drums: "k..h..h.",
    lead: "0 7 12 . 7 . 3 . | 2 7 14 . 10 - . . | 8 3 12 . 8 . 3 . | 7 2 11 . 7 - . . | 15 . 12 . 7 12 14 . | 12 . 8 . 5 8 12 . | 8 7 8 12 15 - 12 . | 11 - 7 - 2 - . .",
  },
  {
    beatsPerMinute: 88,
    key: 62,
    voice: "square",
    roots: [0, 5, 0, -2, 3, 5, -2, 0],
    bass: "0 - - 7 12 - 7 -",
    drums: "k....h..",
    lead: "7 - - 5 3 - 5 - | 9 - - - 12 - 9 - | 7 - - 10 12 - 14 - | 10 - - - - - . . | 15 - - 14 10 - 7 - | 12 - - 9 5 - 9 - | 10 - 7 - 5 - 2 - | 0 - - - - - . .",
  },
  {
    beatsPerMinute: 126,
    key: 64,
    voice: "pulse",
    roots: [0, 0, 1, 0, 5, 1, -2, 0],
    bass: "0 0 . 0 12 . 0 7",
    drums: "k.hks.hh",
    lead: "0 . 0 1 4 - 1 0 | 7 - 5 4 5 - . . | 8 . 8 7 5 - 1 5 | 4 - 1 - 0 - . . | 12 . 12 13 12 - 8 5 | 13 - 12 8 5 - 8 . | 10 8 7 5 7 5 4 1 | 0 - - . 7 . 0 .",
  },
  {
    beatsPerMinute: 118,
    key: 72,
    voice: "pulse",
    roots: [0, -4, -7, -5, 0, -2, -4, -5],
    bass: "0 7 12 7 0 7 12 7",
    drums: "k.h.s.hk",
    lead: "0 - - 7 12 - 10 - | 8 - - 7 8 - 12 - | 5 - - 8 12 - 14 15 | 14 - 11 - 7 - - . | 15 - - 14 12 - 7 - | 14 - - 12 10 - 5 - | 12 - 8 - 3 - 8 12 | 11 - - - 14 - 11 7",
  },
];

export const BOSS_TUNE: Tune = {
  beatsPerMinute: 152,
  key: 62,
  voice: "square",
  roots: [0, 0, -4, -5, 0, 0, 1, -5],
  bass: "0 12 0 12 0 12 7 12",
  drums: "khshkksh",
  lead: "0 . 0 3 . 0 6 7 | . 7 6 3 5 3 0 . | 8 . 8 12 . 8 7 8 | 7 - 11 - 14 - 11 . | 12 . 12 15 . 12 18 19 | . 19 18 15 17 15 12 . | 13 - 8 13 17 - 13 8 | 11 7 11 14 17 14 11 7",
};
