import type { Game } from "../game.ts";
import type { ForceId, SpellId } from "../ids.ts";
import type { Held, Point, QuestTarget } from "../state.ts";
import { hitOf } from "../targets.ts";

// Spells are measured in shares of what was typed, not in letters or words, so that each is worth as much at any pace.

export function wizard({ season }: Game): Point {
  return { x: season.fieldWidth >> 1, y: season.fallDistance };
}

/** Every spell and force that acts says so. */
export function show(game: Game, { id }: Held, { x, y }: Point, hit: readonly QuestTarget[], amount: number): void {
  const { season, state, listener } = game;
  if (!listener) return;
  const [from, hits] = [{ x, y }, hit.map(hitOf)];
  if (id in season.spells) listener({ type: "spell", spell: id as SpellId, from, hits, amount }, state);
  else listener({ type: "act", source: id as ForceId, from, hits, amount }, state);
}

/** Saves up `power` percent of `count`, and hands over the whole ones. */
export function earn(held: Held, count: number): number {
  const hundredths = held.meter + count * held.power;
  held.meter = hundredths % 100;
  return Math.floor(hundredths / 100);
}

/** Fills the meter toward one use, which it then keeps. */
export function refill(held: Held): void {
  held.gauge = held.meter = Math.min(100, held.meter + held.power);
}

export function spend(held: Held): boolean {
  if (held.meter < 100) return false;
  held.gauge = held.meter = 0;
  return true;
}
