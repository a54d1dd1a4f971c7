import { below, pick, type Stream } from "../engine/random.ts";
import { syllablesOf } from "../languages/syllables.ts";
import { isMadeOf, type Curriculum } from "./curriculum.ts";

/** With fewer real words than this for a letter, patterns such as "fjf" make up the rest. */
const ENOUGH_WORDS = 12;
/** Once this many can be typed, a rare letter's few words are repeated instead. */
const PLENTY_OF_WORDS = 300;
const RICHEST_WORDS = 60;
const CANDIDATES = 4;
const RECENT_WORDS = 8;
/** No pattern repeats its second letter alone, as some rude words do. */
const PATTERNS = ["ab", "ba", "aba", "bab", "aab", "abab", "abba", "aabb"];
/** Real words cannot be made of little else than a few letters. */
const MOST_WANTED_SHARE = 0.75;
const RARE_SHARE = 0.03;
/** How many presses a letter may fall behind its share before a pattern catches up. */
const MAX_ARREARS = 4;

export interface WordOrder {
  /** The letters that may be used. */
  open: string;
  /** The share of the text's letters that each of these letters or pairs should at least have. */
  wanted: Record<string, number>;
  /** Those of them that must stand inside a word, since a first letter is not timed. */
  toTime: readonly string[];
  /** In characters, with the spaces. */
  length: number;
  longestWord: number;
  /** False where only real words can be typed, as on a keypad that predicts. */
  allowsPatterns: boolean;
}

const countIn = (word: string, part: string): number => word.split(part).length - 1;

/** Words of the open letters alone, real wherever there are enough, that dwell on what is wanted. */
export function chooseWords({ words }: Curriculum, order: WordOrder, random: Stream): string[] {
  const { open, length, longestWord, allowsPatterns } = order;
  const pool = words.filter((word) => word.length <= longestWord && isMadeOf(open, word));
  const allWanted = Object.keys(order.wanted);
  const scale = Math.min(1, MOST_WANTED_SHARE / allWanted.reduce((sum, part) => sum + order.wanted[part]!, 0));
  const richness = (word: string): number =>
    allWanted.reduce((sum, part) => sum + countIn(word, part), 0) / word.length;

  // In Devanagari a sign cannot stand alone, so patterns are made of syllables, the common ones most often.
  let syllables: string[] | undefined;
  const syllablesWith = (part: string): string[] =>
    (syllables ??= syllablesOf(words.slice(0, 2000).join(" ")).filter(
      (each) => each.length <= 3 && isMadeOf(open, each),
    )).filter((each) => each.includes(part));
  function pattern(part: string): string {
    const a = pick(random, syllablesWith(part)) ?? part;
    const others = syllablesWith("").filter((each) => each !== a);
    const wantedOthers = others.filter((each) => richness(each) > 0);
    const b = pick(random, wantedOthers.length > 0 && below(random, 2) ? wantedOthers : others) ?? a;
    return pick(random, PATTERNS).replace(/[ab]/g, (name) => (name === "a" ? a : b));
  }

  const goals = allWanted
    .map((part) => ({
      part,
      share: order.wanted[part]! * scale,
      count: 0,
      words: pool
        .filter((word) => word.includes(part, Number(order.toTime.includes(part))))
        .map((word) => ({ word, rank: richness(word) + below(random, 100) / 500 }))
        .sort((a, b) => b.rank - a.rank || (a.word < b.word ? -1 : 1))
        .slice(0, RICHEST_WORDS)
        .map(({ word }) => word),
      canPattern: allowsPatterns && part.length === 1,
    }))
    .filter((goal) => goal.words.length > 0 || (goal.canPattern && syllablesWith(goal.part).length > 0));

  const chosen: string[] = [];
  let letters = 0;
  const arrears = (goal: (typeof goals)[number]): number => goal.share * (letters + 4) - goal.count;
  /** Of a few, the one that pays the most arrears and has not just been used. */
  function bestOf(candidates: readonly string[]): string {
    const worth = (word: string): number =>
      goals.reduce((sum, goal) => sum + Math.max(0, arrears(goal)) * countIn(word, goal.part), 0) / word.length -
      (chosen.slice(-RECENT_WORDS).includes(word) ? 1000 + chosen.lastIndexOf(word) : 0);
    return Array.from({ length: CANDIDATES }, () => pick(random, candidates)).reduce((best, word) =>
      worth(word) > worth(best) ? word : best,
    );
  }
  while (letters + chosen.length < length) {
    const waiting = goals.filter((goal) => arrears(goal) > 0).sort((a, b) => arrears(b) - arrears(a));
    // A common letter may never catch up, and must not keep a rare one out.
    const behind = waiting.find((goal) => goal.share < RARE_SHARE && arrears(goal) >= 1) ?? waiting[0];
    const real = behind?.words ?? pool;
    const isScarce = real.length === 0 || (pool.length < PLENTY_OF_WORDS && below(random, ENOUGH_WORDS) >= real.length);
    const needsPattern = isScarce || (behind && arrears(behind) > MAX_ARREARS);
    const word = needsPattern && (behind?.canPattern ?? allowsPatterns) ? pattern(behind?.part ?? "") : bestOf(real);
    for (const goal of goals) goal.count += countIn(word, goal.part);
    chosen.push(word);
    letters += word.length;
  }
  return chosen;
}

/** Short words that go through the letters in the course's order, twice over, and then any words. */
export function placementWords({ words, steps }: Curriculum, length: number, random: Stream): string[] {
  const pool = words.filter((word) => word.length >= 3 && word.length <= 6);
  const letters = steps.reduce((all, step) => all + step.letters, "").split("");
  const chosen: string[] = [];
  // A word's first letter is not timed, since reading the word is in it.
  const timedIn = (letter: string): number => chosen.filter((word) => word.includes(letter, 1)).length;
  for (const times of [1, 2])
    for (const letter of letters) {
      const having = pool.filter((word) => word.includes(letter, 1) && !chosen.includes(word));
      if (timedIn(letter) < times && having.length > 0) chosen.push(pick(random, having));
    }
  while (chosen.join(" ").length < length) chosen.push(pick(random, pool));
  return chosen;
}
