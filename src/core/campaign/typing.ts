import type { Key } from "../t9/keys.ts";
import type { Target } from "../t9/state.ts";
import { removeTarget, targetFor } from "../t9/targets.ts";
import { judge, noteSlip, typeLetter } from "../t9/typing.ts";
import { adaptPace } from "./lesson.ts";
import { collect, rollDrop } from "./power-ups.ts";
import { endStreak, payLetter, rewardIfClean } from "./scoring.ts";
import type { Season } from "./season.ts";
import type { CampaignListener, CampaignState } from "./state.ts";

function finish(season: Season, state: CampaignState, target: Target, listener?: CampaignListener): void {
  removeTarget(state, target);
  if (target.power) return collect(season, state, target, target.power, listener);
  rewardIfClean(season, state, target);
  if (state.stage.kind === "boss") state.bossHealth--;
  listener?.({ type: "kill", target, isWiped: false }, state);
  if (state.stage.kind === "wave") rollDrop(season, state, target, listener);
  if (state.stage.kind === "lesson") adaptPace(season, state, target);
}

export function pressKey(season: Season, state: CampaignState, key: Key, listener?: CampaignListener): void {
  const target = state.lock ?? targetFor(state, key);
  const result = judge(season, state, key, target);
  const isSlip = result !== "correct" && noteSlip(state, key, result);
  state.keys++;
  if (target && result === "correct") {
    if (target.kind !== "powerUp") payLetter(state, target.typed === 0);
    typeLetter(state, target, key);
  }
  // The keys that run on after a slip find the streak ended already.
  if (target && result === "mistake" && isSlip) {
    target.mistakes++;
    endStreak(season, state);
  }
  listener?.({ type: "key", key, result, isSlip, target: state.lock }, state);
  if (target && target.typed === target.letters.length) finish(season, state, target, listener);
}
