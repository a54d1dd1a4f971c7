import type { Game } from "./game.ts";
import { percentOf, ticksToType } from "./pace.ts";
import type { Point } from "./state.ts";

/** A key pays ten points for each key a second of the pace, times the streak and the curses. Gives the points paid. */
export function pay({ season, state }: Game, keys: number, percent = 100): number {
  const cursePercent = 100 + season.curseScorePercent * state.plan.curses.length;
  const share = cursePercent * percent * (100 + state.perks.pay);
  const tenths = Math.floor((keys * state.pace * state.multiplierTenths * share) / 10_000_000);
  state.scoreTenths += tenths;
  return Math.floor(tenths / 10);
}

export function payBonus(
  game: Game,
  reason: "twins" | "flyer" | "boss",
  { x, y }: Point,
  keys: number,
  percent = 100,
): void {
  const points = pay(game, keys, percent);
  game.listener?.({ type: "bonus", reason, from: { x, y }, points }, game.state);
}

/** False if there is no active spell, or it is full. */
export function charge({ season, state, listener }: Game, ticks: number): boolean {
  const [active] = state.hooked.cast;
  if (!active || state.chargeTicks === season.fullChargeTicks) return false;
  const percent = percentOf(state.hardship.chargePercent, season.chargePercentByRank[active.rank - 1]!);
  state.chargeTicks = Math.min(season.fullChargeTicks, state.chargeTicks + percentOf(ticks, percent));
  if (state.chargeTicks === season.fullChargeTicks) listener?.({ type: "charged" }, state);
  return true;
}

export function rewardCleanWord(game: Game, keys: number): void {
  const { season, state } = game;
  state.multiplierTenths = Math.min(state.multiplierCeiling, state.multiplierTenths + season.multiplierStep);
  charge(game, ticksToType(state, keys));
}

export function dentStreak({ season, state }: Game, costPercent = season.slipCostPercent): void {
  const kept = percentOf(state.multiplierTenths - state.multiplierFloor, 100 - costPercent);
  state.multiplierTenths = state.multiplierFloor + kept;
}

/** False at the most lives that can be held. */
export function gainLife({ season, state }: Game): boolean {
  if (state.lives >= season.maxLives + state.perks.maxLives) return false;
  state.lives++;
  return true;
}
