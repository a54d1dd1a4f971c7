import { pick, type Stream } from "../engine/random.ts";
import { byBand, longestWaiting } from "./choosing.ts";
import type { Learner, WordResult } from "./learner.ts";
import type { Review } from "./reviews.ts";
import { keyOf, type Activity, type Mix } from "./round.ts";
import { spellingMasteryOf, type SpellingResult } from "./spelling.ts";

/** What one round asks. */
export interface Task {
  word: string;
  activity: Activity;
  /** In spelling, set for a child who has just built and found the word with ease, and need not see it again. */
  skipsHelp?: boolean;
}

/** The words that a round may ask for. */
export interface Course {
  words: readonly string[];
  /** The highest level's, which come first for a child who is doing well. */
  hardest?: readonly string[];
  /** Set if each must come soon, as those of an own list must. */
  isList: boolean;
  /** Words that come only when they are due for review. */
  finished?: readonly string[];
}

/** After so many reviews comes another word, or a child who misses often would never meet the rest. */
const MOST_REVIEWS_IN_A_ROW = 2;
/** A child learns so many words at a time. */
const WORDS_AT_ONCE = 4;
/** Other rounds before a word that is being learnt comes again. */
const LEARNING_GAP = 2;
const HITS_TO_LEARN = 2;
/** A few hits in a row may be luck. */
const FEWEST_ROUNDS_AT_EASE = 5;
/** In the last ten rounds. */
const MISSES_IN_A_STRUGGLE = 3;
/** A new word is one of the next so many in the order of teaching. */
const NEXT_FEW = 4;
/** By a round's place in its mission. Finding takes the others, and any of these that has no word. */
const TEACHING_PLACES = [0, 1, 5];
const SPELLING_PLACES = { struggling: [4], steady: [4, 7, 9], atEase: [4, 6, 7, 8, 9] };

/** Missions get harder for a child at ease and easier for one who struggles, which keeps both near four right in five. */
function paceOf({ form }: Learner): keyof typeof SPELLING_PLACES {
  const misses = form.filter((isHit) => !isHit).length;
  if (misses >= MISSES_IN_A_STRUGGLE) return "struggling";
  return misses === 0 && form.length >= FEWEST_ROUNDS_AT_EASE ? "atEase" : "steady";
}

type Results = ReadonlyMap<string, { review: Review | null; lastRound: number }>;

const having = <Result>(
  results: ReadonlyMap<string, Result>,
  words: readonly string[],
  is: (result: Result) => boolean,
): string[] => words.filter((word) => results.has(keyOf(word)) && is(results.get(keyOf(word))!));

/** Of the words that are due for review, the one that has waited longest. */
function dueWord({ rounds, reviewsInARow }: Learner, results: Results, course: Course): string | undefined {
  if (reviewsInARow >= MOST_REVIEWS_IN_A_ROW) return undefined;
  const dueAt = (word: string): number => results.get(keyOf(word))?.review?.dueRound ?? Infinity;
  const due = course.words.concat(course.finished ?? []).filter((word) => dueAt(word) <= rounds);
  return due.sort((a, b) => dueAt(a) - dueAt(b))[0];
}

/** Of `words`, the one that was asked longest ago, if other rounds have come between. */
function restedWord({ rounds }: Learner, results: Results, words: readonly string[]): string | undefined {
  const askedAt = (word: string): number => results.get(keyOf(word))!.lastRound;
  return words.filter((word) => askedAt(word) + LEARNING_GAP <= rounds).sort((a, b) => askedAt(a) - askedAt(b))[0];
}

/** A mission's first new word is the earliest that has been passed over, unless the child is at ease. */
function newWord(
  random: Stream,
  learner: Learner,
  results: Results,
  course: Course,
  place: number,
): string | undefined {
  const unmet = (words: readonly string[] = []): string[] => words.filter((word) => !results.has(keyOf(word)));
  const pace = paceOf(learner);
  const hardest = pace === "atEase" || (pace === "steady" && place > 0) ? unmet(course.hardest) : [];
  const next = (hardest.length > 0 ? hardest : unmet(course.words)).slice(0, NEXT_FEW);
  return next.length === 0 ? undefined : course.isList ? pick(random, next) : byBand(random, learner, next);
}

const isBeingRead = ({ hits, review }: WordResult): boolean => (review ? review.hits === 0 : hits < HITS_TO_LEARN);
const isBeingSpelt = (result: SpellingResult): boolean =>
  result.review ? result.review.hits === 0 : spellingMasteryOf(result) === "learning";

function surestWords({ words: results }: Learner, words: readonly string[]): string[] {
  const sureness = (word: string): number => {
    const { hits, matches, misses } = results.get(keyOf(word))!;
    return (hits - matches) / (hits + 2 * misses + 1);
  };
  return words
    .slice()
    .sort((a, b) => sureness(b) - sureness(a))
    .slice(0, WORDS_AT_ONCE);
}

/** A word is built before it is first asked for, and again once it has been missed twice running. */
function readingTask(random: Stream, learner: Learner, course: Course, place: number): Task {
  const { words: results } = learner;
  const due = dueWord(learner, results, course);
  const learning = having(results, course.words, isBeingRead);
  const met = having(results, course.words, () => true);
  const isStruggling = !course.isList && paceOf(learner) === "struggling";
  const hasRoom = course.isList || place === 0 || (!isStruggling && learning.length < WORDS_AT_ONCE);
  const fresh = newWord(random, learner, results, course, place);
  if (fresh && (met.length === 0 || (hasRoom && TEACHING_PLACES.includes(place))))
    return { word: fresh, activity: "build" };
  if (due) return { word: due, activity: results.get(keyOf(due))!.missesInARow >= 2 ? "build" : "find" };
  const unreviewed = having(results, met, ({ review }) => !review);
  const surest =
    isStruggling && place % 2 === 1 ? restedWord(learner, results, surestWords(learner, unreviewed)) : undefined;
  const rested = surest ?? restedWord(learner, results, having(results, unreviewed, isBeingRead));
  if (rested) return { word: rested, activity: "find" };
  if (fresh && course.isList) return { word: fresh, activity: "build" };
  return { word: longestWaiting(random, results, unreviewed.length > 1 ? unreviewed : met), activity: "find" };
}

/** A missed word that is due, one whose help is fading, or else a new one. With `mustAsk`, any rather than none. */
function spellingWord(
  random: Stream,
  learner: Learner,
  course: Course,
  place: number,
  mustAsk: boolean,
): string | undefined {
  const { spellings: results } = learner;
  const learning = having(results, course.words, isBeingSpelt);
  const fading = having(results, learning, ({ review }) => !review);
  const word =
    dueWord(learner, results, course) ??
    restedWord(learner, results, fading) ??
    (mustAsk || learning.length < WORDS_AT_ONCE ? newWord(random, learner, results, course, place) : undefined);
  return word ?? (mustAsk ? longestWaiting(random, results, course.words) : undefined);
}

/** With no teaching: a missed word that is due, or else the next of a list, or a built-in word by its band's weight. */
function findingWord(random: Stream, learner: Learner, course: Course): string {
  const { words: results, recent } = learner;
  const due = dueWord(learner, results, course);
  if (due || course.isList) return due ?? longestWaiting(random, results, course.words);
  const fresh = course.words.filter((word) => !recent.includes(word));
  return byBand(random, learner, fresh.length > 0 ? fresh : course.words);
}

export function chooseTask(random: Stream, learner: Learner, mix: Mix, course: Course, place: number): Task {
  if (mix === "find") return { word: findingWord(random, learner, course), activity: "find" };
  if (mix === "spell") return { word: spellingWord(random, learner, course, place, true)!, activity: "spell" };
  const pace = paceOf(learner);
  if (mix === "mixed" && SPELLING_PLACES[pace].includes(place)) {
    // A child spells the words that they can find, or have begun to spell.
    const words = course.words.filter((word) => {
      const read = learner.words.get(keyOf(word));
      return learner.spellings.has(keyOf(word)) || (!!read && read.hits > 0 && read.missesInARow === 0);
    });
    const word = spellingWord(
      random,
      learner,
      { ...course, words, hardest: course.hardest?.filter((each) => words.includes(each)) },
      place,
      false,
    );
    if (word)
      return { word, activity: "spell", skipsHelp: pace === "atEase" && learner.words.get(keyOf(word))?.misses === 0 };
  }
  return readingTask(random, learner, course, place);
}
