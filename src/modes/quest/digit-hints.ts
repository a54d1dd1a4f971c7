import { findLanguage, LANGUAGE_NAMES, type LanguageCode } from "../../core/languages/registry.ts";
import type { QuestState } from "../../core/quest/state.ts";
import type { T9Event } from "../../core/t9/state.ts";
import { scriptOf } from "../../platform/typed-text.ts";

/** In hundredths of a key a second. Whoever is faster has no time to read digits. */
const HINTED_PACE = 170;
const PRESSES_TO_LEARN = 12;
/** A slip brings a digit back for this many presses. */
const RELAPSE_PRESSES = 5;

/** How strongly each letter's digit shows: less with each right press, and more again after a slip. */
export class DigitHints {
  /** Somebody else chose the words, in letters that this player may not read. Then every digit stays. */
  readonly isForeignScript: boolean;
  private readonly pressesLeft: number[];

  constructor(
    private readonly state: QuestState,
    ownLanguage: LanguageCode,
  ) {
    const [played, own] = [findLanguage(state.language.code)!, ownLanguage].map((code) =>
      scriptOf(LANGUAGE_NAMES[code]),
    );
    this.isForeignScript = played !== own;
    this.pressesLeft = state.language.alphabet.split("").map(() => PRESSES_TO_LEARN);
  }

  hear(event: T9Event): void {
    if (event.type !== "key" || !event.target) return;
    const { letters, typed } = event.target;
    const indexAt = (place: number): number => this.state.language.alphabet.indexOf(letters.charAt(place));
    const { pressesLeft } = this;
    if (event.result === "correct") pressesLeft[indexAt(typed - 1)] = Math.max(0, pressesLeft[indexAt(typed - 1)]! - 1);
    if (event.result === "mistake")
      pressesLeft[indexAt(typed)] = Math.max(RELAPSE_PRESSES, pressesLeft[indexAt(typed)]!);
  }

  /** A digit is never so faint that it is there and cannot be read. */
  strengths(): number[] | null {
    if (this.isForeignScript) return this.pressesLeft.map(() => 1);
    if (this.state.pace >= HINTED_PACE) return null;
    return this.pressesLeft.map((left) => left && 0.35 + (0.65 * left) / PRESSES_TO_LEARN);
  }
}
