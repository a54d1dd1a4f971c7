import { burn, burnableKeys, destroy, isMortal, keysLeft } from "../../../combat.ts";
import type { Effect, Effects, Game } from "../../../game.ts";
import { earn, show, wizard } from "../../../spells/effects.ts";
import type { Held, Point, QuestState, QuestTarget } from "../../../state.ts";
import { threats } from "../../../targets.ts";

/** A familiar saves up for this many of the longest words. */
const SAVED_WORDS = 3;

/** Enemies and sentences, lowest first. */
export function foes(state: QuestState): QuestTarget[] {
  return threats(state).filter(({ kind }) => kind !== "mote");
}

export const isBurnable = (target: QuestTarget): boolean => burnableKeys(target) > 0;

export const gapBetween = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** Burns `keys` letters off `targets`, round and round, `each` at a time. Motes among them die at no cost. Gives the letters burnt. */
export function harm(
  game: Game,
  held: Held,
  from: Point,
  targets: readonly QuestTarget[],
  keys: number,
  each = keys,
): number {
  const lengths = targets.map(({ letters }) => letters.length);
  let left = keys;
  for (let before = Infinity; left > 0 && left < before;) {
    before = left;
    for (const target of targets) if (left > 0) left -= burn(game, target, Math.min(left, each));
  }
  const hit = targets.filter(({ kind, letters }, index) => kind === "mote" || letters.length < lengths[index]!);
  if (hit.length > 0) show(game, held, from, hit, keys - left);
  for (const target of hit) if (target.kind === "mote") destroy(game, target);
  return keys - left;
}

/** Burns `power` percent of what was typed off the lowest enemies. */
export const harmLowest: Effect = (game, held, { target, digits }) => {
  const keys = earn(held, digits.length);
  if (keys > 0) harm(game, held, target, foes(game.state), keys);
};

/** Burns `power` percent off one target. A sentence loses the share of one long word. */
export function harmShare(game: Game, held: Held, from: Point, target: QuestTarget): void {
  if (isBurnable(target))
    harm(game, held, from, [target], earn(held, Math.min(target.code.length, game.state.longestWord)));
}

export function slay(game: Game, held: Held, from: Point, victim: QuestTarget): void {
  show(game, held, from, [victim], keysLeft(game.state, victim));
  destroy(game, victim);
}

/** Those that a spell can kill without taking the word in hand, lowest first. */
export function prey(state: QuestState): QuestTarget[] {
  return foes(state).filter((target) => isMortal(target) && target !== state.lock);
}

function save({ longestWord }: QuestState, held: Held, hundredths: number): void {
  held.meter = Math.min(SAVED_WORDS * longestWord * 100, held.meter + hundredths);
  held.gauge = Math.min(100, Math.floor(held.meter / longestWord));
}

/** Saves up `percent` of each word typed, and each second lets `spend` use the whole letters and say how many it did. */
export function gathering(spend: (game: Game, held: Held, keys: number) => number, percent = 100): Effects {
  return {
    word: ({ state }, held, { digits }) => save(state, held, Math.floor((digits.length * held.power * percent) / 100)),
    pulse(game, held) {
      if (held.meter >= 100) save(game.state, held, -100 * spend(game, held, Math.floor(held.meter / 100)));
    },
  };
}

/** Gathers until it can kill what `choose` picks. Against a boss alone it burns the sentence. */
export function hunting(choose: (prey: QuestTarget[]) => QuestTarget | undefined, percent?: number): Effects {
  return gathering((game, held, keys) => {
    const { state } = game;
    const victim = choose(prey(state));
    if (!victim) return state.fight ? harm(game, held, wizard(game), foes(state), keys) : 0;
    const cost = keysLeft(state, victim);
    if (cost > keys) return 0;
    slay(game, held, wizard(game), victim);
    return cost;
  }, percent);
}

/** Counts words, and at every `words`th gives `act` the letters that they held. */
export function everyFew(words: number, act: (game: Game, held: Held, from: Point, keys: number) => void): Effect {
  return (game, held, { target, digits }) => {
    held.uses++;
    held.gauge = Math.floor(((held.uses % words) * 100) / words);
    held.meter += digits.length * held.power;
    if (held.uses % words === 0) act(game, held, target, earn(held, 0));
  };
}
