import { burn, burnableKeys } from "../../../combat.ts";
import type { Game } from "../../../game.ts";
import { earn, show } from "../../../spells/effects.ts";
import type { Held, Point, QuestTarget } from "../../../state.ts";
import { threats } from "../../../targets.ts";

/** Burns that many letters, from the lowest enemy up. */
export function burnLowest(game: Game, held: Held, from: Point, keys: number): void {
  if (keys === 0) return;
  let left = keys;
  const hit = threats(game.state).filter((target) => {
    const burnt = burn(game, target, left);
    left -= burnt;
    return burnt > 0;
  });
  if (hit.length > 0) show(game, held, from, hit, keys - left);
}

/** Burns `power` percent off each. A sentence loses the share of one long word. */
export function burnEach(game: Game, held: Held, from: Point, targets: readonly QuestTarget[]): void {
  let total = 0;
  const hit = targets.filter((target) => {
    if (burnableKeys(target) === 0) return false;
    const burnt = burn(game, target, earn(held, Math.min(target.code.length, game.state.longestWord)));
    total += burnt;
    return burnt > 0;
  });
  if (hit.length > 0) show(game, held, from, hit, total);
}
