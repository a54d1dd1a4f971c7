import { freeze } from "../combat.ts";
import type { Effect } from "../game.ts";
import { ticksToType } from "../pace.ts";
import { threats } from "../targets.ts";
import { show, wizard } from "./effects.ts";

const WORDS_TO_FREEZE = 5;
const MAX_SLOW_PERCENT = 75;

export const slow: Effect = (game, held, { target }) => {
  target.slowPercent = Math.min(MAX_SLOW_PERCENT, held.power);
  show(game, held, target, [target], target.slowPercent);
};

/** For `power` percent of the time that the five words took. */
export const freezeOnFifth: Effect = (game, held, { target, digits }) => {
  held.meter += ticksToType(game.state, digits.length) * held.power;
  held.gauge = (++held.uses * 100) / WORDS_TO_FREEZE;
  if (held.uses < WORDS_TO_FREEZE) return;
  const ticks = Math.ceil(held.meter / 100);
  held.meter = held.uses = held.gauge = 0;
  freeze(game, ticks);
  show(game, held, target, threats(game.state), ticks);
};

export const freezeAll: Effect = (game, held) => {
  freeze(game, held.power);
  show(game, held, wizard(game), threats(game.state), held.power);
};
