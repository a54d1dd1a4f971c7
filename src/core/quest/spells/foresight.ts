import { burn, burnableKeys } from "../combat.ts";
import type { Effect } from "../game.ts";
import { keysTypedIn } from "../pace.ts";
import type { QuestTarget } from "../state.ts";
import { halfWidth, threats, twinsOf, withinField } from "../targets.ts";
import { earn, show, spend, wizard } from "./effects.ts";

/** Sideways or up and down, on a keypad of three columns. */
function areNeighbours(a: number, b: number): boolean {
  const gap = Math.abs(a - b);
  return gap === 3 || (gap === 1 && Math.min(a, b) % 3 !== 0);
}

export const predict: Effect = (game, held, { target }) => {
  const burnt = burn(game, target, earn(held, target.code.length));
  if (burnt > 0) show(game, held, target, [target], burnt);
};

/** The rules know no keyboard's layout, so any wrong letter is near enough. */
export const correct: Effect = (game, held, { target, digits }) => {
  const isNear = digits === "" || areNeighbours(Number(digits), Number(target.code[target.typed]));
  if (!isNear || !spend(held)) return false;
  show(game, held, target, [target], 1);
  return true;
};

export const copyWord: Effect = (game, held, { target }) => {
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

/** `uses` is the number of letters that it will still type. */
export const enterTrance: Effect = (game, held, moment) => {
  held.uses += keysTypedIn(game.state, held.power);
  show(game, held, wizard(game), [], held.uses);
  if (game.state.lock) finishInTrance(game, held, { ...moment, target: game.state.lock });
};

export const finishInTrance: Effect = (game, held, { target }) => {
  if (held.uses === 0 || target.power || burnableKeys(target) === 0) return;
  const burnt = burn(game, target, held.uses);
  held.uses -= burnt;
  show(game, held, wizard(game), [target], burnt);
};
