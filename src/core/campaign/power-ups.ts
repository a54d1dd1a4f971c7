import { below, between, pick } from "../engine/random.ts";
import type { PowerUp, Target } from "../t9/state.ts";
import { addTarget, byLockPriority, removeTarget } from "../t9/targets.ts";
import { drawWord } from "./dealing.ts";
import { payLetter, rewardIfClean } from "./scoring.ts";
import type { Season } from "./season.ts";
import type { CampaignListener, CampaignState } from "./state.ts";

function isOnField(state: CampaignState): (word: string) => boolean {
  return (word) => state.targets.some(({ text }) => text === word);
}

export function rollDrop(season: Season, state: CampaignState, killed: Target, listener?: CampaignListener): void {
  const rolled: PowerUp[] = [];
  for (const kind of season.powerUps) if (below(state.drops, 100) < season.dropPercent) rolled.push(kind);
  if (rolled.length === 0) return;
  const power = pick(state.drops, rolled);
  const text = drawWord(season, state.drops, between(state.drops, ...season.powerUpLengths), isOnField(state));
  const y = Math.max(killed.y, season.powerUpMinY);
  const speed = -Math.min(season.powerUpSpeed, Math.floor(y / season.powerUpMinTicks));
  addTarget(state, "powerUp", { text, x: killed.x, speed, book: null }, y, power, listener);
}

export function halfLengthWord(season: Season, state: CampaignState, word: string): string {
  return drawWord(season, state.halfWords, Math.max(2, word.length >> 1), isOnField(state));
}

export function collect(
  season: Season,
  state: CampaignState,
  target: Target,
  power: PowerUp,
  listener?: CampaignListener,
): void {
  const enemies = state.targets.filter(({ kind }) => kind === "enemy").sort(byLockPriority);
  state.announcement = power;
  state.announcementTicks = season.announcementTicks;
  if (power === "extraLife") state.lives++;
  if (power === "halfSpeed") state.halfSpeedTicks = season.effectTicks;
  if (power === "halfLength") {
    state.halfLengthTicks = season.effectTicks;
    for (const enemy of enemies) enemy.text = enemy.letters = halfLengthWord(season, state, enemy.text);
  }
  listener?.({ type: "pickup", target, power }, state);
  if (power === "screenWipe") for (const enemy of enemies) wipe(season, state, enemy, listener);
}

function wipe(season: Season, state: CampaignState, enemy: Target, listener?: CampaignListener): void {
  for (let i = 0; i < enemy.letters.length; i++) payLetter(state, i === 0);
  rewardIfClean(season, state, enemy);
  removeTarget(state, enemy);
  listener?.({ type: "kill", target: enemy, isWiped: true }, state);
}

export function runTimers(state: CampaignState, listener?: CampaignListener): void {
  if (state.announcementTicks > 0 && --state.announcementTicks === 0) state.announcement = null;
  if (state.halfSpeedTicks > 0 && --state.halfSpeedTicks === 0)
    listener?.({ type: "expire", power: "halfSpeed" }, state);
  if (state.halfLengthTicks > 0 && --state.halfLengthTicks === 0)
    listener?.({ type: "expire", power: "halfLength" }, state);
}
