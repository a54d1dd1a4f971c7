import { isLetterKey, type Key } from "./keys.ts";
import type { T9Tuning } from "./rules.ts";
import type { KeyResult, T9State, Target } from "./state.ts";
import { isNextKey } from "./targets.ts";

/** A keypad can report one press two or three times. A keyboard does not, so a doubled letter is the typist's. */
export function isBounce(state: T9State, key: Key, withinTicks: number): boolean {
  return key === state.lastKey && !isLetterKey(key) && state.tick - state.lastKeyTick <= withinTicks;
}

/** What a press of `key` is. `target` is the lock, or else what the key would lock. */
export function judge(tuning: T9Tuning, state: T9State, key: Key, target: Target | null): KeyResult {
  if (!state.lock) {
    if (state.lastKeyFinishedWord && isBounce(state, key, tuning.finalBounceTicks)) return "bounce";
    return target ? "correct" : "stray";
  }
  if (isNextKey(state, state.lock, key)) return "correct";
  if (isBounce(state, key, tuning.bounceTicks)) return "bounce";
  return state.lock.kind === "powerUp" ? "stray" : "mistake";
}

/**
 * Whether a key that was not right is a new slip. Every mistaken digit is. Of wrong letters only the first is, until a
 * key is right again: "hpuse" for "house" is one slip. A letter that begins no word on the field is one too.
 */
export function noteSlip(state: T9State, key: Key, result: KeyResult): boolean {
  if (!isLetterKey(key)) return result === "mistake";
  if (result === "bounce" || state.hasSlipped || state.targets.length === 0) return false;
  return (state.hasSlipped = true);
}

/** Locks on to the target and types its next letter. */
export function typeLetter(state: T9State, target: Target, key: Key): void {
  if (target.typed === 0) target.lockTick = state.tick;
  target.typed++;
  state.lock = target;
  state.hasSlipped = false;
  state.lastKey = key;
  state.lastKeyTick = state.tick;
  state.lastKeyFinishedWord = target.typed === target.letters.length;
}
