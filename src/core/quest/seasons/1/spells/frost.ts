import { pushBack } from "../../../combat.ts";
import type { Effect, Spell } from "../../../game.ts";
import { ticksToType } from "../../../pace.ts";
import { earn, show } from "../../../spells/effects.ts";
import { freezeAll, freezeOnFifth, slow } from "../../../spells/frost.ts";
import { threats } from "../../../targets.ts";
import { burnLowest } from "./burning.ts";

// Frost buys time.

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
  { id: "winter", school: "frost", power: [90, 125, 160], unit: "seconds", on: { cast: freezeAll } },
];
