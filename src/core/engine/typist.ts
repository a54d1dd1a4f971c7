import { below, type Stream } from "./random.ts";

/**
 * What a person's press was. `first`, `ok` and `gap` were right: a word's first letter, a later one, and a space. `+1`,
 * `+2` and `-1` were the character that far from the one wanted, `+0` the right one for its place after a slip, `other`
 * any other key, and `erase` Backspace.
 */
export const PRESS_KINDS = ["first", "ok", "gap", "+1", "+2", "-1", "+0", "other", "erase"] as const;
export type PressKind = (typeof PRESS_KINDS)[number];
export type Press = readonly [gapMs: number, kind: PressKind];

/** A real person's timing and slips, with none of their text. */
export interface Typist {
  wpm: number;
  presses: readonly Press[];
}

export const isRightPress = (kind: PressKind): boolean => kind === "first" || kind === "ok" || kind === "gap";

/** Gives a person's presses in their order, from a random place and round again. */
export class PressLoop {
  private index: number;
  /** For each of their slips, the keys that they typed after it before they noticed. */
  private readonly runOns: number[] = [];

  constructor(
    private readonly typist: Typist,
    private readonly random: Stream,
  ) {
    this.index = below(random, typist.presses.length);
    let wrongKeys = 0;
    for (const [, kind] of typist.presses) {
      if (kind !== "erase" && !isRightPress(kind)) wrongKeys++;
      else if (wrongKeys > 0) {
        this.runOns.push(wrongKeys - 1);
        wrongKeys = 0;
      }
    }
  }

  next(): Press {
    const { presses } = this.typist;
    return presses[this.index++ % presses.length]!;
  }

  /** How many keys this person types on before they see that something is wrong. */
  drawRunOn(): number {
    return this.runOns.length === 0 ? 0 : this.runOns[below(this.random, this.runOns.length)]!;
  }
}
