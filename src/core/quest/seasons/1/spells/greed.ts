import type { Spell } from "../../../game.ts";
import { dropPowerUp } from "../../../power-ups.ts";
import { callFlyer, every, hasten, payMore, paySeven, turnToGold } from "../../../spells/greed.ts";

// Greed trades safety for score.

/** Typing for one flyer or power-up, at a power of 100. */
const LURE_TICKS = 900;
const LOOT_TICKS = 2600;

export const GREED: Spell[] = [
  { id: "greed", school: "greed", power: [30, 60, 100], on: { arrival: hasten, word: payMore } },
  { id: "seven", school: "greed", power: [100, 200, 300], on: { key: paySeven } },
  {
    id: "lure",
    school: "greed",
    power: [100, 170, 240],
    unit: "seconds",
    per: LURE_TICKS * 100,
    on: { word: every(LURE_TICKS, callFlyer) },
  },
  {
    id: "loot",
    school: "greed",
    power: [120, 200, 280],
    unit: "seconds",
    per: LOOT_TICKS * 100,
    on: { word: every(LOOT_TICKS, dropPowerUp) },
  },
  { id: "midas", school: "greed", power: [110, 150, 190], unit: "seconds", on: { cast: turnToGold } },
];
