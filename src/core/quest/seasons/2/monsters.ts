import { below, pick, type Stream } from "../../../engine/random.ts";
import type { Table } from "../../../engine/table.ts";
import { enterRow } from "../../arrivals.ts";
import { burn, destroy, shove } from "../../combat.ts";
import { LONGEST_IN_BANK, shortWord } from "../../dealing.ts";
import type { BreedRow, Effect, Game } from "../../game.ts";
import type { Breed } from "../../ids.ts";
import { keysOf } from "../../lexicon.ts";
import { ticksToType } from "../../pace.ts";
import { dropPowerUp } from "../../power-ups.ts";
import { show } from "../../spells/effects.ts";
import type { Arrival, QuestTarget } from "../../state.ts";
import { threats } from "../../targets.ts";
import { isFree, letterAt } from "./first-keys.ts";
import { motesOf, release, swarmSize } from "./swarms.ts";

const BRUTE_EXTRA_KEYS = 3;
const JELLY_STALL_TICKS = 30;
const SCARAB_MOTES = 3;
/** A wolf or a mimic leaps by the time of this many keys. */
const LEAP_KEYS = 2;

const wordsOf =
  (lengths: (game: Game) => number[]) =>
  (game: Game, random: Stream): string[] =>
    lengths(game).map((keys) => pick(random, game.season.lexicon.words[Math.min(LONGEST_IN_BANK, keys)]!));

const only =
  (breed: Breed, effect: Effect): Effect =>
  (game, held, moment) =>
    moment.target.breed === breed && effect(game, held, moment);

const packOf = ({ state }: Game, breed: Breed): QuestTarget[] => state.targets.filter((each) => each.breed === breed);

/** On letter keys twins that begin alike could not be told apart, so these differ in their first letters. */
function enterTwins(game: Game, arrival: Arrival, x: number, speed: number): void {
  const { season, state } = game;
  const groups = season.lexicon.twinsOf(keysOf(state.language, arrival.text));
  const start = groups.length && below(state.luck, groups.length);
  for (let i = 0; i < groups.length; i++) {
    const group = groups[(start + i) % groups.length]!;
    const [text, ...others] = group.filter(
      (word, index) => group.findIndex((each) => letterAt(each) === letterAt(word)) === index,
    );
    if (others.length > 0 && isFree(state, text!))
      return enterRow(
        game,
        { ...arrival, text: text!, others: others.slice(0, Math.max(1, arrival.others.length)) },
        x,
        speed,
      );
  }
  enterRow(game, { ...arrival, breed: "plain", others: [] }, x, speed);
}

const stall: Effect = (game, held) => {
  if (held.uses++ % 2 === 0)
    for (const jelly of packOf(game, "jelly")) jelly.stunTicks = Math.max(jelly.stunTicks, JELLY_STALL_TICKS);
};

const spit: Effect = (game, held) => {
  if (held.uses++ % 2 === 1)
    for (const imp of packOf(game, "imp")) if (!imp.hasBeenLow) show(game, held, imp, release(game, "mote", 1, imp), 1);
};

const blowUp: Effect = (game, held, { target }) => {
  const hit = threats(game.state);
  const burnt = hit.reduce(
    (sum, each) => sum + (each.kind === "enemy" ? burn(game, each, each.letters.length >> 1) : 0),
    0,
  );
  show(game, held, target, hit, burnt);
  for (const mote of motesOf(game.state)) destroy(game, mote);
};

const springOpen: Effect = (game, _, { target }) => {
  const heir = game.state.targets.find(({ parentId }) => parentId === target.id);
  if (heir) shove(game, heir, ticksToType(game.state, LEAP_KEYS + 1));
  else if (target.parentId > 0) dropPowerUp(game, target);
};

const burst: Effect = (game, held, { target }) =>
  show(game, held, target, release(game, "mote", SCARAB_MOTES, target), SCARAB_MOTES);

const avenge: Effect = (game, _, { target }) => {
  for (const wolf of packOf(game, "wolf"))
    if (wolf.spawnTick === target.spawnTick) shove(game, wolf, ticksToType(game.state, LEAP_KEYS));
};

const knockBack: Effect = ({ state }, _, { target }) => {
  target.y = Math.max(0, target.y - ((target.baseSpeed * ticksToType(state, 1)) >> 1));
};

export const MONSTERS: Table<Breed, BreedRow> = {
  plain: { firstWave: 1, weight: 100 },
  runner: { firstWave: 4, weight: 12 },
  flyer: { firstWave: 6, weight: 7 },
  twins: { firstWave: 8, weight: 9, enter: enterTwins },
  mote: {
    firstWave: 9,
    weight: 9,
    // Their letters are drawn as they enter. They cost no life, so the wave counts them as one short word.
    words: wordsOf((game) => [shortWord(game)]),
    enter: (game, _, x) => void release(game, "mote", swarmSize(game.state), { x, y: 0 }),
  },
  missile: { firstWave: 0, weight: 0 },
  champion: {
    firstWave: 0,
    weight: 0,
    fallPercent: 90,
    words: wordsOf(({ state }) => Array<number>(3).fill(state.longestWord)),
  },
  armoured: { firstWave: 0, weight: 18 },
  splitter: { firstWave: 0, weight: 16 },
  ghost: { firstWave: 0, weight: 26 },
  herald: { firstWave: 0, weight: 8 },
  jelly: { firstWave: 0, weight: 30, fallPercent: 62, on: { pulse: stall } },
  mimic: {
    firstWave: 0,
    weight: 6,
    words: wordsOf((game) => [shortWord(game), game.state.longestWord]),
    on: { word: only("mimic", springOpen) },
  },
  imp: { firstWave: 0, weight: 24, on: { pulse: spit } },
  keg: { firstWave: 0, weight: 10, on: { word: only("keg", blowUp) } },
  scarab: { firstWave: 0, weight: 22, on: { word: only("scarab", burst) } },
  wolf: {
    firstWave: 0,
    weight: 16,
    words: wordsOf((game) => Array<number>(game.state.longestWord > 4 ? 3 : 2).fill(shortWord(game))),
    on: { word: only("wolf", avenge) },
  },
  brute: {
    firstWave: 0,
    weight: 14,
    fallPercent: 120,
    words: wordsOf(({ state }) => [state.longestWord + BRUTE_EXTRA_KEYS]),
    on: { key: only("brute", knockBack) },
  },
  knight: { firstWave: 0, weight: 16, fallPercent: 115 },
};
