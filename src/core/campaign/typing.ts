import { adaptPace } from "./lesson.ts";
import { collect, rollDrop } from "./power-ups.ts";
import { endStreak, payLetter, rewardIfClean } from "./scoring.ts";
import type { Season } from "./season.ts";
import type { CampaignListener, CampaignState, KeyResult, Target } from "./state.ts";
import { nextDigit, removeTarget, targetFor } from "./targets.ts";

function judge(season: Season, state: CampaignState, digit: number, target: Target | null): KeyResult {
  // A keypad can report one press two or three times.
  const ticksSinceSameDigit = digit === state.lastDigit ? state.tick - state.lastDigitTick : Infinity;
  if (!state.lock) {
    if (state.lastDigitFinishedWord && ticksSinceSameDigit <= season.finalBounceTicks) return "bounce";
    return target ? "correct" : "stray";
  }
  if (digit === nextDigit(state.lock)) return "correct";
  if (ticksSinceSameDigit <= season.bounceTicks) return "bounce";
  return state.lock.kind === "powerUp" ? "stray" : "mistake";
}

function advance(state: CampaignState, target: Target, digit: number): void {
  if (target.typed === 0) target.lockTick = state.tick;
  if (target.kind !== "powerUp") payLetter(state, target.typed === 0);
  target.typed++;
  state.lock = target;
  state.lastDigit = digit;
  state.lastDigitTick = state.tick;
  state.lastDigitFinishedWord = target.typed === target.letters.length;
}

function finish(season: Season, state: CampaignState, target: Target, listener?: CampaignListener): void {
  removeTarget(state, target);
  if (target.power) return collect(season, state, target, target.power, listener);
  rewardIfClean(season, state, target);
  if (state.stage.kind === "boss") state.bossHealth--;
  listener?.({ type: "kill", target, isWiped: false }, state);
  if (state.stage.kind === "wave") rollDrop(season, state, target, listener);
  if (state.stage.kind === "lesson") adaptPace(season, state, target);
}

export function pressDigit(season: Season, state: CampaignState, digit: number, listener?: CampaignListener): void {
  const target = state.lock ?? targetFor(state, digit);
  const result = judge(season, state, digit, target);
  state.keys++;
  if (target && result === "correct") advance(state, target, digit);
  if (target && result === "mistake") {
    target.mistakes++;
    endStreak(season, state);
  }
  listener?.({ type: "key", digit, result, target: state.lock }, state);
  if (target && target.typed === target.letters.length) finish(season, state, target, listener);
}
