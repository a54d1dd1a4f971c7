import { burn, burnableKeys } from "../../../combat.ts";
import type { Effect, Spell } from "../../../game.ts";
import { keysTypedIn } from "../../../pace.ts";
import type { QuestTarget } from "../../../state.ts";
import { halfWidth, threats, twinsOf, withinField } from "../../../targets.ts";
import { burnEach, earn, refill, show, spend, wizard } from "../../../spells/effects.ts";

// Foresight is what T9 itself does: it guesses, corrects, and takes one code for several words.

/** Sideways or up and down, on a keypad of three columns. */
function areNeighbours(a: number, b: number): boolean {
  const gap = Math.abs(a - b);
  return gap === 3 || (gap === 1 && Math.min(a, b) % 3 !== 0);
}

const predict: Effect = (game, held, { target }) => {
  const burnt = burn(game, target, earn(held, target.code.length));
  if (burnt > 0) show(game, held, target, [target], burnt);
};

/** The rules know no keyboard's layout, so any wrong letter is near enough. */
const correct: Effect = (game, held, { target, digits }) => {
  const isNear = digits === "" || areNeighbours(Number(digits), Number(target.code[target.typed]));
  if (!isNear || !spend(held)) return false;
  show(game, held, target, [target], 1);
  return true;
};

const copyWord: Effect = (game, held, { target }) => {
  const { season, state } = game;
  const isLone = (enemy: QuestTarget): boolean =>
    enemy.kind === "enemy" && enemy.heirs.length === 0 && twinsOf(state, enemy).length === 0;
  if (target.kind !== "enemy") return;
  // It saves up for two, since not every arrival finds a word to copy.
  held.meter = Math.min(200, held.meter + held.power);
  if (held.meter < 100 || !isLone(target) || target.breed === "runner") return;
  const model = threats(state).find((other) => other !== target && other !== state.lock && isLone(other));
  if (!model) return;
  held.meter -= 100;
  target.text = model.text;
  target.letters = model.letters;
  target.code = model.code;
  target.wordEnds = model.wordEnds;
  target.x = withinField(season, halfWidth(season, target.text), target.x);
  show(game, held, model, [target], 1);
};

const weakenStranger: Effect = (game, held, { target }) => {
  if (target.breed !== "plain") burnEach(game, held, wizard(game), [target]);
};

/** `uses` is the number of letters that it will still type. */
const enterTrance: Effect = (game, held, moment) => {
  held.uses += keysTypedIn(game.state, held.power);
  show(game, held, wizard(game), [], held.uses);
  if (game.state.lock) finishInTrance(game, held, { ...moment, target: game.state.lock });
};

const finishInTrance: Effect = (game, held, { target }) => {
  if (held.uses === 0 || target.power || burnableKeys(target) === 0) return;
  const burnt = burn(game, target, held.uses);
  held.uses -= burnt;
  show(game, held, wizard(game), [target], burnt);
};

export const FORESIGHT: Spell[] = [
  { id: "guess", school: "foresight", power: [7, 11, 15], on: { lock: predict } },
  { id: "amend", school: "foresight", power: [5, 15, 50], on: { key: (_, held) => refill(held), wrongKey: correct } },
  { id: "echo", school: "foresight", power: [7, 12, 16], on: { arrival: copyWord } },
  { id: "omen", school: "foresight", power: [13, 21, 28], on: { arrival: weakenStranger } },
  { id: "trance", school: "foresight", power: [130, 180, 230], on: { cast: enterTrance, lock: finishInTrance } },
];
