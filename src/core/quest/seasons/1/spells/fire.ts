import { burn, burnableKeys } from "../../../combat.ts";
import type { Effect, Spell } from "../../../game.ts";
import { threats } from "../../../targets.ts";
import { earn, show } from "../../../spells/effects.ts";
import { smite } from "../../../spells/smite.ts";
import { burnEach, burnLowest } from "./burning.ts";

// Fire takes letters off, and rewards clean, long words. A passive's power is a percentage of letters.

const scorch: Effect = (game, held, { target, digits }) => burnLowest(game, held, target, earn(held, digits.length));

/** Deals its letters round the field, one to each enemy in turn. */
const explode: Effect = (game, held, { target, digits }) => {
  if (target.code.length * 4 < game.state.longestWord * 3 || digits.length < 3) return;
  const keys = earn(held, digits.length);
  if (keys === 0) return;
  const others = threats(game.state).filter((other) => burnableKeys(other) > 0);
  let burnt = 0;
  for (let i = 0; i < keys && others.length > 0; i++) burnt += burn(game, others[i % others.length]!, 1);
  if (burnt > 0) show(game, held, target, others.slice(0, keys), burnt);
};

const passOn: Effect = (game, held, moment) => {
  if (moment.target.letters.length < moment.target.code.length) scorch(game, held, moment);
};

export const FIRE: Spell[] = [
  { id: "ember", school: "fire", power: [9, 15, 20], on: { cleanWord: scorch } },
  { id: "blast", school: "fire", power: [15, 25, 34], on: { cleanWord: explode } },
  {
    id: "pyre",
    school: "fire",
    power: [19, 29, 38],
    on: { danger: (game, held, { target }) => burnEach(game, held, target, [target]) },
  },
  {
    id: "torch",
    school: "fire",
    power: [16, 26, 34],
    needs: ["ember", "blast", "pyre", "arc", "volt", "guess", "omen"],
    on: { word: passOn },
  },
  {
    id: "meteor",
    school: "fire",
    power: [160, 220, 280],
    unit: "seconds",
    on: { cast: (game, held) => void smite(game, held) },
  },
];
