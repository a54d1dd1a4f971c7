import { pushBack } from "../../../combat.ts";
import type { Effect, Game, Spell } from "../../../game.ts";
import { ticksToType } from "../../../pace.ts";
import { earn, show, wizard } from "../../../spells/effects.ts";
import { freezeAll, freezeOnFifth, slow } from "../../../spells/frost.ts";
import type { Held } from "../../../state.ts";
import { threats } from "../../../targets.ts";
import { motesOf } from "../swarms.ts";
import { everyFew, foes, gathering, harm, harmLowest } from "./harm.ts";

// Frost buys time.

const BLIZZARD_HAIL_PERCENT = 130;

const shatter: Effect = (game, held, moment) => {
  const { slowPercent, stunTicks } = moment.target;
  if (slowPercent > 0 || stunTicks > 0 || game.state.freezeTicks > 0) harmLowest(game, held, moment);
};

const blowBack: Effect = (game, held, { target, digits }) => {
  const ticks = Number(digits[digits.length - 1]) < 7 ? 0 : earn(held, ticksToType(game.state, digits.length));
  if (ticks === 0) return;
  pushBack(game, ticks);
  show(game, held, target, threats(game.state), ticks);
};

function pelt(game: Game, held: Held, keys: number): number {
  const { state } = game;
  return harm(game, held, wizard(game), [...motesOf(state).slice(0, keys + 1), ...foes(state)], keys, 1);
}

const scald = everyFew(5, (game, held, from, keys) => {
  pushBack(game, ticksToType(game.state, keys) >> 1);
  harm(game, held, from, threats(game.state), keys, 1);
});

const slowQuietly: Effect = (_, { power }, { target }) => void (target.slowPercent = power);

export const FROST: Omit<Spell, "school">[] = [
  { id: "chill", power: [14, 22, 30], most: 75, on: { danger: slow } },
  { id: "frost", power: [7, 12, 16], on: { cleanWord: freezeOnFifth } },
  {
    id: "shard",
    power: [22, 36, 50],
    needs: ["chill", "frost", "jolt", "winter", "blizzard", "glacier"],
    on: { word: shatter },
  },
  { id: "gust", power: [14, 23, 32], on: { word: blowBack } },
  { id: "hail", power: [12, 20, 28], isRare: true, on: gathering(pelt) },
  { id: "winter", power: [62, 86, 110], unit: "seconds", on: { cast: freezeAll } },
  {
    id: "blizzard",
    power: [18, 22, 26],
    most: 60,
    fuses: ["chill", "hail"],
    on: { ...gathering(pelt, BLIZZARD_HAIL_PERCENT), arrival: slowQuietly },
  },
  { id: "steam", power: [26, 32, 38], fuses: ["blast", "gust"], on: { cleanWord: scald } },
];
