import { guideStrength, type Learner } from "../../core/learn/learner.ts";
import type { TextEvent } from "../../core/text/state.ts";

/** A slip brings a letter's light back for this many right presses of it. */
const RELAPSE_PRESSES = 4;

/** How strongly the guide lights each character in one lesson: less with each right press, and fully after a slip. */
export class Fading {
  private readonly presses = new Map<string, number>();
  private readonly relapses = new Map<string, number>();
  private lastLetter = "";

  constructor(private readonly learner: Learner) {}

  hear(event: TextEvent): void {
    if (event.type !== "key" || event.result === "runOn") return;
    const { wanted, result } = event;
    if (wanted.trim()) this.lastLetter = wanted;
    if (result === "right") this.presses.set(wanted, (this.presses.get(wanted) ?? 0) + 1);
    this.relapses.set(wanted, result === "slip" ? RELAPSE_PRESSES : (this.relapses.get(wanted) ?? 0) - 1);
  }

  /** `wanted` is empty for Backspace, `*` and `#`, which are always lit. A space is as faint as the letter before it. */
  strengthOf(wanted: string): number {
    if (wanted === "" || (this.relapses.get(wanted) ?? 0) > 0) return 1;
    const letter = wanted === " " ? this.lastLetter : wanted;
    return guideStrength(this.learner, letter, this.presses.get(letter));
  }
}
