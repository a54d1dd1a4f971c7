import { burn } from "../../../combat.ts";
import type { Effect, Spell } from "../../../game.ts";
import { refill, show, wizard } from "../../../spells/effects.ts";
import { copyWord, correct, enterTrance, finishInTrance, predict } from "../../../spells/foresight.ts";
import type { QuestTarget } from "../../../state.ts";
import { harmShare, hunting, isBurnable } from "./harm.ts";

// Foresight is what T9 itself does: it guesses, corrects, and takes one code for several words.

const ORACLE_OWL_PERCENT = 120;

const highest = (prey: QuestTarget[]): QuestTarget | undefined => prey[prey.length - 1];

const guess: Effect = (game, held, moment) => isBurnable(moment.target) && predict(game, held, moment);

const weakenStranger: Effect = (game, held, { target }) => {
  if (target.breed !== "plain") harmShare(game, held, wizard(game), target);
};

/** Its owl has the meter, so the parts of a letter are saved in `uses`. */
const foretell: Effect = (game, held, { target }) => {
  if (!isBurnable(target)) return;
  held.uses += target.code.length * held.power;
  const burnt = burn(game, target, Math.floor(held.uses / 100));
  held.uses %= 100;
  if (burnt > 0) show(game, held, target, [target], burnt);
};

export const FORESIGHT: Omit<Spell, "school">[] = [
  { id: "guess", power: [8, 14, 19], most: 100, on: { lock: guess } },
  {
    id: "amend",
    power: [5, 15, 50],
    unit: "keys",
    per: 100,
    most: 100,
    on: { key: (_, held) => refill(held), wrongKey: correct },
  },
  { id: "echo", power: [8, 14, 20], most: 100, on: { arrival: copyWord } },
  { id: "omen", power: [14, 24, 33], most: 100, on: { arrival: weakenStranger } },
  { id: "owl", power: [13, 21, 29], isRare: true, on: hunting(highest) },
  { id: "trance", power: [130, 180, 230], unit: "seconds", on: { cast: enterTrance, lock: finishInTrance } },
  {
    id: "oracle",
    power: [19, 23, 27],
    most: 100,
    fuses: ["guess", "owl"],
    on: { ...hunting(highest, ORACLE_OWL_PERCENT), lock: foretell },
  },
];
