import { freeze } from "../../../combat.ts";
import type { Effect, Spell } from "../../../game.ts";
import { ticksToType } from "../../../pace.ts";
import { dropPowerUp } from "../../../power-ups.ts";
import { pay } from "../../../scoring.ts";
import { earn, show, spend, wizard } from "../../../spells/effects.ts";
import { callFlyer, every, hasten, payMore, paySeven, turnToGold } from "../../../spells/greed.ts";
import { threats } from "../../../targets.ts";
import { everyFew, foes, harm, slay } from "./harm.ts";

// Greed pays, and throws its money about.

/** Typing for one flyer or power-up, at a power of 100. */
const LURE_TICKS = 900;
const LOOT_TICKS = 2600;
/** A flyer that is caught freezes the field for this many times as long as it took. */
const DAZZLE = 4;
/** A 7 flings one letter's worth for this much power. */
const POWER_FOR_A_COIN = 200;

const lure = every(LURE_TICKS, callFlyer);

const dazzle: Effect = (game, held, moment) => {
  if (moment.target.breed !== "flyer") return lure(game, held, moment);
  const ticks = ticksToType(game.state, DAZZLE * moment.digits.length);
  freeze(game, ticks);
  show(game, held, moment.target, threats(game.state), ticks);
};

const flingCoin: Effect = (game, held, moment) => {
  if (moment.digits !== "7") return;
  paySeven(game, held, moment);
  held.meter += held.power;
  const keys = Math.floor(held.meter / POWER_FOR_A_COIN);
  held.meter %= POWER_FOR_A_COIN;
  if (keys > 0) harm(game, held, moment.target, foes(game.state), keys);
};

const payOff: Effect = (game, held, { target }) => {
  if (target.kind !== "enemy" || target.parentId > 0) return;
  held.meter += held.power;
  held.gauge = Math.min(100, held.meter);
  const saved = held.meter - 100;
  if (target.breed !== "plain" || !spend(held)) return;
  held.meter = saved;
  slay(game, held, wizard(game), target);
  return true;
};

const flingHoard: Effect = (game, held, { digits }) => {
  const { season, state } = game;
  const keys = earn(held, Math.round((digits.length * state.multiplierTenths) / season.baseMultiplier));
  held.gauge = Math.floor((state.multiplierTenths * 100) / season.maxMultiplier);
  if (keys > 0) harm(game, held, wizard(game), foes(state), keys);
};

const rainCoins = everyFew(7, (game, held, from, keys) =>
  pay(game, harm(game, held, from, threats(game.state), keys, 1)),
);

export const GREED: Omit<Spell, "school">[] = [
  { id: "greed", power: [30, 60, 100], on: { arrival: hasten, word: payMore } },
  { id: "seven", power: [100, 200, 300], on: { key: flingCoin } },
  { id: "lure", power: [100, 170, 240], unit: "seconds", per: LURE_TICKS * 100, on: { word: dazzle } },
  {
    id: "loot",
    power: [200, 340, 480],
    unit: "seconds",
    per: LOOT_TICKS * 100,
    on: { word: every(LOOT_TICKS, dropPowerUp) },
  },
  { id: "bribe", power: [10, 17, 24], most: 100, on: { arrival: payOff } },
  { id: "hoard", power: [5, 8, 11], isRare: true, on: { cleanWord: flingHoard } },
  { id: "midas", power: [190, 255, 320], unit: "seconds", on: { cast: turnToGold } },
  { id: "jackpot", power: [40, 49, 58], fuses: ["seven", "bribe"], on: { word: rainCoins } },
];
