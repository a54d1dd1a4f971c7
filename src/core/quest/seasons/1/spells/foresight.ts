import type { Effect, Spell } from "../../../game.ts";
import { refill, wizard } from "../../../spells/effects.ts";
import { copyWord, correct, enterTrance, finishInTrance, predict } from "../../../spells/foresight.ts";
import { burnEach } from "./burning.ts";

// Foresight is what T9 itself does: it guesses, corrects, and takes one code for several words.

const weakenStranger: Effect = (game, held, { target }) => {
  if (target.breed !== "plain") burnEach(game, held, wizard(game), [target]);
};

export const FORESIGHT: Spell[] = [
  { id: "guess", school: "foresight", power: [7, 11, 15], on: { lock: predict } },
  {
    id: "amend",
    school: "foresight",
    power: [5, 15, 50],
    unit: "keys",
    per: 100,
    on: { key: (_, held) => refill(held), wrongKey: correct },
  },
  { id: "echo", school: "foresight", power: [7, 12, 16], on: { arrival: copyWord } },
  { id: "omen", school: "foresight", power: [13, 21, 28], on: { arrival: weakenStranger } },
  {
    id: "trance",
    school: "foresight",
    power: [130, 180, 230],
    unit: "seconds",
    on: { cast: enterTrance, lock: finishInTrance },
  },
];
