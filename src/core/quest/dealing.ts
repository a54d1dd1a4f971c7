import { below, between, openStream, pick, type Stream } from "../engine/random.ts";
import type { Game } from "./game.ts";
import type { Breed } from "./ids.ts";
import { keysOf } from "./lexicon.ts";
import { keysTypedIn, percentOf, placementOf, pressurePercent, ticksToType, trendAt } from "./pace.ts";
import type { Arrival } from "./state.ts";

const MAX_REDRAWS = 20;
const MIN_LONGEST_WORD = 3;
export const LONGEST_IN_BANK = 12;
/** Longer twins are rare, and do not fit side by side. */
const LONGEST_TWINS = 5;
const MOST_TWINS = 3;

/** `weights` go with `items`. */
export function weighted<T>(random: Stream, items: readonly T[], weights: readonly number[]): T {
  let total = 0;
  for (const weight of weights) total += weight;
  let index = 0;
  for (let roll = below(random, total); roll >= weights[index]!; index++) roll -= weights[index]!;
  return items[index]!;
}

/** The redraws are bounded, so a small bank repeats rather than hangs. */
export function drawWord({ season }: Game, random: Stream, keys: number, isTaken: (word: string) => boolean): string {
  const words = season.lexicon.words[keys]!;
  let word = pick(random, words);
  for (let redraws = 0; isTaken(word) && redraws < MAX_REDRAWS; redraws++) word = pick(random, words);
  return word;
}

export function longestWord({ season, state }: Game): number {
  const keys = Math.min(season.longestWords[state.stage.world - 1]!, keysTypedIn(state, season.longestWordTicks));
  const extraKeys = (state.plan.wizard && season.road!.wizards[state.plan.wizard].extraKeys) ?? 0;
  return Math.min(LONGEST_IN_BANK, Math.max(MIN_LONGEST_WORD, keys) + extraKeys);
}

/** For runners, splinters and power-ups. */
export function shortWord({ state }: Game): number {
  return state.longestWord > 4 ? 3 : 2;
}

/** A word that the wave has not had yet. */
function freshWord(game: Game, random: Stream, taken: Set<string>, keys: number): string {
  const word = drawWord(game, random, keys, (each) => taken.has(each));
  taken.add(word);
  return word;
}

function wordsFor(game: Game, random: Stream, breed: Breed, taken: Set<string>): string[] {
  const ownWords = game.season.breeds[breed].words;
  if (ownWords) return ownWords(game, random);
  const { longestWord: longest } = game.state;
  const shortest = Math.max(MIN_LONGEST_WORD, (longest + 1) >> 1);
  const keys = between(random, shortest, longest);
  const groups = breed === "twins" && game.season.lexicon.twinsOf(Math.min(keys, LONGEST_TWINS));
  if (groups && groups.length > 0) return pick(random, groups).slice(0, MOST_TWINS);
  let lengths = [keys];
  if (breed === "runner") lengths = [shortWord(game)];
  if (breed === "armoured") lengths = [shortest, keys];
  if (breed === "splitter") lengths = [keys, shortWord(game), shortWord(game)];
  return lengths.map((length) => freshWord(game, random, taken, length));
}

function withSlack({ season, state }: Game, slackTicks: number, keys: number): number {
  return slackTicks + percentOf(ticksToType(state, keys), season.fallTypingPercent);
}

export function fallTicksOf(game: Game, breed: Breed, keys: number): number {
  const { season, state } = game;
  // A flyer and a runner both leave time to finish the word in hand first.
  const inHandTicks = ticksToType(state, state.longestWord);
  if (breed === "flyer") return withSlack(game, season.flyerTicks + inHandTicks, keys);
  const slackTicks = trendAt(state.stage, season.slackTicks);
  if (breed === "runner") {
    const fairTicks = season.runnerTicks + inHandTicks + ticksToType(state, keys);
    return Math.max(fairTicks, percentOf(withSlack(game, slackTicks, state.longestWord), season.runnerFallPercent));
  }
  const percent =
    placementOf(game)?.fallPercent ??
    (breed === "herald" ? season.heraldFallPercent : (season.breeds[breed].fallPercent ?? 100));
  return percentOf(withSlack(game, slackTicks, keys), percent);
}

/** Enemies worth about `totalKeys`, due one after another over `ticks`. */
export function dealEnemies(
  game: Game,
  random: Stream,
  totalKeys: number,
  ticks: number,
  nextBreed: (dealt: readonly Arrival[]) => Breed,
): Arrival[] {
  const { season, state } = game;
  const dealt: Arrival[] = [];
  const taken = new Set<string>();
  for (let dealtKeys = 0; dealt.length === 0 || dealtKeys + (state.longestWord >> 1) < totalKeys;) {
    const breed = nextBreed(dealt);
    const words = wordsFor(game, random, breed, taken);
    const keys = keysOf(state.language, breed === "twins" || words.length === 1 ? words[0]! : words.join(""));
    dealt.push({
      text: words[0]!,
      x: below(random, season.fieldWidth),
      speed: 0,
      book: null,
      breed,
      others: words.slice(1),
      dueTick: Math.floor((ticks * dealtKeys) / Math.max(1, totalKeys)),
      fallTicks: fallTicksOf(game, breed, keys),
    });
    if (breed !== "flyer") dealtKeys += keys;
  }
  return dealt;
}

/** Of the `known` kinds. It opens with those of `leaders`, and `crowdPercent` scales its size. */
export function dealWave(
  game: Game,
  known: readonly Breed[],
  leaders: readonly Breed[],
  crowdPercent = 100,
): Arrival[] {
  const { season, state } = game;
  const { stage, hardship } = state;
  // Apart from the words, so that players of any pace meet the same kinds in the same order.
  const kinds = openStream(state.seed, "breeds", stage.wave);
  const weights = known.map(
    (breed) => season.breeds[breed].weight * (breed === "plain" ? 100 : hardship.strangerPercent),
  );
  const ticks = percentOf(trendAt(stage, season.waveTicks), hardship.wavePercent);
  const keys = keysTypedIn(state, percentOf(ticks, percentOf(pressurePercent(game), crowdPercent)));
  return dealEnemies(game, openStream(state.seed, "words", stage.wave), keys, ticks, (dealt) => {
    if (dealt.length < leaders.length) return leaders[dealt.length]!;
    const breed = weighted(kinds, known, weights);
    // Two heralds or flyers in a row would share the top of the field.
    return (breed === "herald" || breed === "flyer") && dealt[dealt.length - 1]?.breed === breed ? "plain" : breed;
  });
}
