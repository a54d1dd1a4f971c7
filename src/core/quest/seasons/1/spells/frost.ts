import { freeze, pushBack } from "../../../combat.ts";
import type { Effect, Spell } from "../../../game.ts";
import { ticksToType } from "../../../pace.ts";
import { threats } from "../../../targets.ts";
import { burnLowest, earn, show, wizard } from "../../../spells/effects.ts";

// Frost buys time.

const WORDS_TO_FREEZE = 5;
const MAX_SLOW_PERCENT = 75;

const slow: Effect = (game, held, { target }) => {
  target.slowPercent = Math.min(MAX_SLOW_PERCENT, held.power);
  show(game, held, target, [target], target.slowPercent);
};

/** For `power` percent of the time that the five words took. */
const freezeOnFifth: Effect = (game, held, { target, digits }) => {
  held.meter += ticksToType(game.state, digits.length) * held.power;
  if (++held.uses < WORDS_TO_FREEZE) return;
  const ticks = Math.ceil(held.meter / 100);
  held.meter = held.uses = 0;
  freeze(game, ticks);
  show(game, held, target, threats(game.state), ticks);
};

const shatter: Effect = (game, held, { target, digits }) => {
  if (target.slowPercent > 0 || target.stunTicks > 0 || game.state.freezeTicks > 0)
    burnLowest(game, held, target, earn(held, digits.length));
};

const blowBack: Effect = (game, held, { target, digits }) => {
  if (Number(digits[digits.length - 1]) < 7) return;
  const ticks = earn(held, ticksToType(game.state, digits.length));
  if (ticks === 0) return;
  pushBack(game, ticks);
  show(game, held, target, threats(game.state), ticks);
};

const freezeAll: Effect = (game, held) => {
  freeze(game, held.power);
  show(game, held, wizard(game), threats(game.state), held.power);
};

export const FROST: Spell[] = [
  { id: "chill", school: "frost", power: [19, 28, 35], on: { danger: slow } },
  { id: "frost", school: "frost", power: [7, 11, 14], on: { cleanWord: freezeOnFifth } },
  {
    id: "shard",
    school: "frost",
    power: [26, 42, 55],
    needs: ["chill", "frost", "jolt", "winter"],
    on: { word: shatter },
  },
  { id: "gust", school: "frost", power: [14, 22, 29], on: { word: blowBack } },
  { id: "winter", school: "frost", power: [90, 125, 160], on: { cast: freezeAll } },
];
