import { pushBack } from "../combat.ts";
import type { Effect, Game } from "../game.ts";
import { ticksToType } from "../pace.ts";
import { gainLife } from "../scoring.ts";
import type { Held } from "../state.ts";
import { threats } from "../targets.ts";
import { show, spend, wizard } from "./effects.ts";

/** Clean typing for one life, at a power of 100. */
export const MEND_TICKS = 14_000;

export const takeLanding: Effect = (game, held, { target }) => {
  if (held.uses >= held.rank) return false;
  held.uses++;
  held.gauge = 0;
  show(game, held, wizard(game), [target], held.rank - held.uses);
  return true;
};

export const forgive: Effect = (game, held, { target }) => {
  if (!spend(held)) return false;
  show(game, held, wizard(game), [target], 1);
  return true;
};

export function throwBack(game: Game, held: Held): void {
  pushBack(game, held.power);
  show(game, held, wizard(game), threats(game.state), held.power);
}

export const growLife: Effect = (game, held, { digits }) => {
  held.meter = Math.min(MEND_TICKS * 100, held.meter + ticksToType(game.state, digits.length) * held.power);
  held.gauge = Math.floor(held.meter / MEND_TICKS);
  if (held.meter < MEND_TICKS * 100 || !gainLife(game)) return;
  held.gauge = held.meter = 0;
  show(game, held, wizard(game), [], 1);
};
