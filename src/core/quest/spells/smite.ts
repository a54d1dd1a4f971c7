import { burn, destroy, isMortal, keysLeft } from "../combat.ts";
import type { Game } from "../game.ts";
import { keysTypedIn } from "../pace.ts";
import type { Held, QuestTarget } from "../state.ts";
import { threats } from "../targets.ts";
import { show, wizard } from "./effects.ts";

/** Destroys `power` ticks' worth of typing, from the lowest enemy up, and burns what it cannot. Gives the keys. */
export function smite(game: Game, held: Held): number {
  const { state } = game;
  const budget = Math.max(1, keysTypedIn(state, held.power));
  const doomed: QuestTarget[] = [];
  const burnt: QuestTarget[] = [];
  let spent = 0;
  for (const target of threats(state)) {
    if (spent >= budget) break;
    const cost =
      target.kind === "mote" || doomed.some(({ code }) => code === target.code) ? 0 : keysLeft(state, target);
    // The lowest enemy always falls, or a cast could fail to save the life that it was cast for.
    const falls = isMortal(target) && (spent === 0 || spent + cost <= budget);
    spent += falls ? cost : burn(game, target, budget - spent);
    (falls ? doomed : burnt).push(target);
  }
  show(game, held, wizard(game), [...doomed, ...burnt], spent);
  for (const enemy of doomed) destroy(game, enemy);
  return spent;
}
