import { hasFlyer, launchFlyer } from "../arrivals.ts";
import { fallTicksOf, shortWord } from "../dealing.ts";
import type { Effect, Game } from "../game.ts";
import { percentOf, ticksToType } from "../pace.ts";
import { drawAside } from "../power-ups.ts";
import { pay } from "../scoring.ts";
import type { Held, QuestTarget } from "../state.ts";
import { show, wizard } from "./effects.ts";
import { smite } from "./smite.ts";

const HASTE_PERCENT_BY_RANK = 3;
const GOLD_PERCENT = 500;

export const hasten: Effect = (_, { rank }, { target }) => {
  target.speed = target.baseSpeed = percentOf(target.baseSpeed, 100 + HASTE_PERCENT_BY_RANK * rank);
};

export const payMore: Effect = (game, held, { target, digits }) =>
  show(game, held, target, [], pay(game, digits.length, held.power));

export const paySeven: Effect = (game, held, { target, digits }) => {
  if (digits === "7") show(game, held, target, [], pay(game, 1, held.power));
};

/** Brings something onto the field after so much typing, as soon as there is a place for it. */
export function every(ticks: number, bring: (game: Game, typed: QuestTarget) => QuestTarget | null): Effect {
  return (game, held, { target, digits }) => {
    held.meter = Math.min(ticks * 100, held.meter + ticksToType(game.state, digits.length) * held.power);
    held.gauge = Math.floor(held.meter / ticks);
    const brought = held.meter === ticks * 100 && bring(game, target);
    if (!brought) return;
    held.gauge = held.meter = 0;
    show(game, held, target, [brought], 1);
  };
}

export function callFlyer(game: Game): QuestTarget | null {
  const { state } = game;
  // Only while enemies are still to come, or flyers could call flyers for ever.
  if (state.fight || state.spawned === state.dealt.length || hasFlyer(state)) return null;
  const keys = shortWord(game) + 1;
  return launchFlyer(game, drawAside(game, keys), fallTicksOf(game, "flyer", keys), (state.tick & 1) === 0);
}

export function turnToGold(game: Game, held: Held): void {
  show(game, held, wizard(game), [], pay(game, smite(game, held), GOLD_PERCENT));
}
