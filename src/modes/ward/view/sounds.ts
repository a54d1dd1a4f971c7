import { tone, type Note } from "../../../canvas/audio/synth.ts";
import type { CueKind, SettingName } from "../staging.ts";
import { LUNGE_MS } from "./director.ts";

const LOOP_SECONDS = 6;

function note(
  wave: Note["wave"],
  pitch: number,
  startSeconds: number,
  seconds: number,
  volume: number,
  slide = 0,
): Note {
  return { wave, pitch, startSeconds, seconds, volume, slide };
}

const several = (count: number, each: (index: number) => Note[]): Note[] =>
  Array.from({ length: count }, (_, index) => each(index)).reduce((all, notes) => all.concat(notes), []);

/** A note only dies away, so a swell is many that grow and then shrink. */
const swell = (
  wave: Note["wave"],
  pitch: number,
  startSeconds: number,
  seconds: number,
  volume: number,
  rise: number,
): Note[] =>
  several(14, (step) => {
    const height = Math.sin(((step + 0.5) / 14) * Math.PI);
    return [note(wave, pitch + rise * height, startSeconds + (step * seconds) / 14, seconds / 5, volume * height, 0.5)];
  });

/** A bell's partials: hum, prime, minor third, fifth and octave. */
const bell = (pitch: number, startSeconds: number, seconds: number, volume: number): Note[] =>
  [-12, 0, 3.1, 7, 12.1].map((partial, index) =>
    note("triangle", pitch + partial, startSeconds, seconds / (1 + index * 0.3), volume),
  );

const thud = (startSeconds: number, volume: number): Note[] => [
  note("triangle", 43, startSeconds, 0.25, volume, -14),
  note("noise", 78, startSeconds, 0.14, volume * 0.5, -12),
];

/** What each place does by itself, under the drone. */
const AMBIENCE: Record<SettingName, () => Note[]> = {
  corridor: () => several(3, (buzz) => [note("pulse", 47, 1.1 + buzz * 0.13 + (buzz >> 1) * 3, 0.1, 0.03)]),
  dormitory: () => [...swell("noise", 98, 0, 1.6, 0.012, 4), ...swell("noise", 92, 2.4, 2.2, 0.012, -4)],
  baths: () =>
    several(9, (drip) => [
      note(
        "triangle",
        80 + Math.floor(drip / 3) * 4,
        Math.floor(drip / 3) * 1.9 + (drip % 3) * 0.19,
        0.07,
        0.08 / (1 + (drip % 3) * 2),
        9,
      ),
    ]),
  cellar: () => [...swell("noise", 62, 0, 5, 0.03, 5), ...bell(63, 2.2, 0.2, 0.02), ...bell(63, 2.5, 0.2, 0.015)],
  chapel: () =>
    several(4, (bar) => [50, 57, bar < 2 ? 65 : 63].map((pitch) => note("triangle", pitch, bar * 1.5, 2.6, 0.022))),
  grounds: () => [
    ...swell("noise", 84, 0, 5, 0.014, 9),
    note("triangle", 69, 3.4, 0.25, 0.04, -1),
    note("triangle", 68, 3.8, 0.6, 0.04, -2),
  ],
  attic: () =>
    [88, 84, 87, 83, 84, 80.6].map((pitch, index) =>
      note("triangle", pitch, index * (0.55 + index * 0.06), 0.9, 0.028),
    ),
};

/** A drone and a heartbeat. With danger, from 0 to 6, the heart quickens and a thin dissonance comes in. */
export function dread(setting: SettingName, danger: number): { notes: Note[]; seconds: number } {
  const notes = AMBIENCE[setting]();
  for (let start = 0; start < LOOP_SECONDS; start += 0.75) {
    notes.push(
      note("triangle", 38, start, 3, 0.045),
      note("triangle", 44.2 + danger * 0.2, start, 3, 0.02 + danger * 0.006),
      note("noise", 70, start, 3, 0.008),
    );
    if (danger > 1) notes.push(note("triangle", 86 + ((start * 4) % 3) * 0.6, start, 3, 0.005 * danger, -0.5));
  }
  const beats = 5 + danger * 2;
  for (let beat = 0; beat < beats; beat++) {
    for (const lag of [0, 0.17])
      notes.push(note("triangle", 45 - lag * 20, (beat * LOOP_SECONDS) / beats + lag, 0.15, 0.3 + danger * 0.04, -12));
  }
  return { notes, seconds: LOOP_SECONDS };
}

const cluster = (pitches: number[], seconds: number, volume: number, slide: number): Note[] =>
  pitches.map((pitch) => tone("pulse", pitch, seconds, volume, slide));

export const typebar = (): Note[] => [tone("noise", 118, 0.025, 0.2)];
export const jam = (): Note[] => [tone("noise", 84, 0.09, 0.3)];
export const sting = (): Note[] => [...cluster([74, 75, 80], 1.1, 0.08, -1.5), tone("triangle", 40, 0.8, 0.4, -10)];
/** A breath drawn in the dark, and then her voice. */
export const scream = (): Note[] => [
  ...swell("noise", 100, 0, LUNGE_MS / 1400, 0.04, 8),
  ...[...cluster([81, 82.3, 87, 88.6], 1.3, 0.09, 5), tone("noise", 115, 1.3, 0.3, -10), ...thud(0, 0.25)].map(
    (each) => ({
      ...each,
      startSeconds: LUNGE_MS / 1000,
    }),
  ),
];
export const wind = (): Note[] => [
  ...swell("noise", 92, 0, 1.7, 0.075, 14),
  ...swell("triangle", 72, 0.1, 1.6, 0.035, 6),
];

/** Each keeps time with its scene in director.ts. */
export const CUE_SOUNDS: Record<CueKind, () => Note[]> = {
  door: () => [
    note("noise", 108, 0, 0.04, 0.25),
    // A creak is a hinge that sticks and slips, ever faster.
    ...several(46, (slip) => [
      note("pulse", 58 + slip * 0.35 + (slip % 3), 0.12 + Math.sqrt(slip) * 0.19, 0.035, 0.1, 4),
    ]),
    ...thud(1.45, 0.5),
  ],
  light: () => [
    note("noise", 122, 0, 0.35, 0.3, -24),
    ...several(7, (roll) => [note("noise", 76 - roll * 2, 0.1 + roll * 0.27, 1.2, 0.17 - roll * 0.018, -8)]),
    note("triangle", 33, 0.05, 2.2, 0.25, -5),
  ],
  whisper: () =>
    [124, 106, 127, 103, 110, 126].reduce<Note[]>(
      (all, pitch, syllable) =>
        all.concat(
          swell("noise", pitch, syllable * 0.27 + (syllable > 2 ? 0.2 : 0), 0.24, pitch > 120 ? 0.09 : 0.06, 2),
        ),
      [note("triangle", 91, 0, 2.6, 0.02, -1), note("triangle", 91.7, 0, 2.6, 0.02, -1)],
    ),
  shape: () => [
    ...several(6, (step) => thud(step * 0.33, 0.45 - Math.abs(step - 3) * 0.1)),
    ...swell("pulse", 31, 0.3, 1.5, 0.05, 2),
  ],
};

export const knell = (): Note[] => [...bell(52, 0, 2.6, 0.11), ...bell(52, 1.5, 2.8, 0.09)];

/** A bell, the first major chord of the night, and a bird. One note is still wrong. */
export const morning = (): Note[] => [
  ...bell(69, 0, 2, 0.05),
  ...[50, 57, 62, 66, 69].map((pitch, index) => note("triangle", pitch, 0.3 + index * 0.22, 3, 0.08)),
  ...several(8, (chirp) => [
    note("triangle", 98 + (chirp % 3) * 2, 1.2 + chirp * 0.11 + (chirp >> 2) * 0.6, 0.07, 0.05, chirp % 2 ? 5 : -4),
  ]),
  note("triangle", 80, 2.9, 1.4, 0.04, -0.6),
];
