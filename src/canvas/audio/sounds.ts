import { melody, tone, type Note } from "./synth.ts";

export const SOUNDS = {
  key: () => [tone("triangle", 79, 0.06, 0.45)],
  kill: () => [tone("noise", 112, 0.16, 0.25, -24), ...melody("pulse", "0 7", 79, 0.045, 0.2)],
  bossHit: () => [tone("noise", 100, 0.45, 0.4, -30), tone("triangle", 52, 0.35, 0.45, -14)],
  powerUp: () => melody("pulse", "0 4 7 12 16 19 -", 72, 0.055, 0.25),
  mistake: () => [tone("square", 46, 0.12, 0.28, -3)],
  lifeLost: () => [tone("square", 62, 0.5, 0.28, -26), tone("noise", 92, 0.35, 0.35, -12)],
  banner: () => [
    ...melody("pulse", "0 . 7 12 - -", 67, 0.09, 0.22),
    ...melody("triangle", "0 - - 7 - -", 43, 0.09, 0.35),
  ],
  win: () => [
    ...melody("pulse", "0 4 7 12 - 7 12 - 14 - 16 - - 14 16 19 - - - - -", 67, 0.12, 0.22),
    ...melody("square", "-5 0 4 7 - 4 7 - 11 - 12 - - 11 12 16 - - - - -", 67, 0.12, 0.1),
    ...melody("triangle", "0 - - 4 - - 5 - 7 - 9 - - 7 - 12 - - - - -", 43, 0.12, 0.3),
  ],
  gameOver: () => [
    ...melody("pulse", "7 - 6 - 5 - 3 - 2 - 0 - - - -", 62, 0.15, 0.22),
    ...melody("triangle", "0 - - - -4 - - - -5 - -12 - - - -", 50, 0.15, 0.35),
  ],
} satisfies Record<string, () => Note[]>;

export type SoundName = keyof typeof SOUNDS;
