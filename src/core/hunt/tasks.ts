import type { Stream } from "../engine/random.ts";
import { byBand, longestWaiting } from "./choosing.ts";
import { dueWord, having, newWord, paceOf, restedWord, type Course, type Pace } from "./course.ts";
import { stepOf } from "./ladder.ts";
import type { Learner, WordResult } from "./learner.ts";
import { keyOf, type Activity, type Mix } from "./round.ts";
import { spellingMasteryOf, type SpellingResult } from "./spelling.ts";

/** What one round asks. */
export interface Task {
  word: string;
  activity: Activity;
  /** In spelling, set for a child who has built and found the word with ease, and need not see it again. */
  skipsHelp?: boolean;
}

/** A child learns so many words at a time. */
const WORDS_AT_ONCE = 4;
/** Other rounds before a word that is being learnt comes again, and before one that has been found does. */
const LEARNING_GAP = 2;
const FOUND_GAP = 5;
const HITS_TO_LEARN = 2;
/** No child reaches it on their first day. */
const FLUENT_STEP = 5;
/** By a round's place in its mission. Finding takes the others, and any of these that has no word. */
const TEACHING_PLACES = [0, 1, 5];
const SPELLING_PLACES: Record<Pace, number[]> = { struggling: [7], steady: [4, 9], atEase: [4, 6, 8, 9] };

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
  const met = having(results, course.words, () => true);
  const learning = having(results, met, isBeingRead);
  const isStruggling = !course.isList && paceOf(learner) === "struggling";
  const hasRoom = course.isList || (!isStruggling && learning.length < WORDS_AT_ONCE);
  const fresh = newWord(random, learner, results, course, place);
  if (fresh && (met.length === 0 || place === 0 || (hasRoom && TEACHING_PLACES.includes(place))))
    return { word: fresh, activity: "build" };
  const due = dueWord(learner, results, course);
  if (due) return { word: due, activity: results.get(keyOf(due))!.missesInARow >= 2 ? "build" : "find" };

  const unreviewed = having(results, met, ({ review }) => !review);
  const rested = (is: (result: WordResult) => boolean, gap: number): string | undefined =>
    restedWord(learner, results, having(results, unreviewed, is), gap);
  const word =
    (isStruggling && place % 3 !== 0
      ? restedWord(learner, results, surestWords(learner, unreviewed), LEARNING_GAP)
      : undefined) ??
    rested(({ hits }) => hits === 0, LEARNING_GAP) ??
    rested(isBeingRead, FOUND_GAP);
  if (word) return { word, activity: "find" };
  if (fresh && hasRoom && (course.isList || !rested(() => true, FOUND_GAP))) return { word: fresh, activity: "build" };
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
    restedWord(learner, results, fading, LEARNING_GAP) ??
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

/** Among other activities a child spells words that they have found: the longest if at ease, and else the shortest. */
function spellingTask(random: Stream, learner: Learner, course: Course, place: number): Task | undefined {
  const isAtEase = paceOf(learner) === "atEase";
  const justSeen = learner.recent.slice(-1);
  const found = new Set(
    having(learner.words, course.words, ({ hits, missesInARow }) => hits > 0 && missesInARow === 0),
  );
  const words = course.words
    .filter((word) => !justSeen.includes(word) && (found.has(word) || learner.spellings.has(keyOf(word))))
    .sort((a, b) => (isAtEase ? -1 : 1) * (a.length - b.length) || (a < b ? -1 : 1));
  const word = spellingWord(random, learner, { words, isList: true, isOrdered: true }, place, false);
  if (word === undefined) return undefined;
  const isFluent = isAtEase && stepOf(learner.footing) >= FLUENT_STEP;
  return { word, activity: "spell", skipsHelp: isFluent && learner.words.get(keyOf(word))?.misses === 0 };
}

export function chooseTask(random: Stream, learner: Learner, mix: Mix, course: Course, place: number): Task {
  if (mix === "find") return { word: findingWord(random, learner, course), activity: "find" };
  if (mix === "spell") return { word: spellingWord(random, learner, course, place, true)!, activity: "spell" };
  const spells = mix === "mixed" && stepOf(learner.footing) > 0 && SPELLING_PLACES[paceOf(learner)].includes(place);
  return (spells && spellingTask(random, learner, course, place)) || readingTask(random, learner, course, place);
}
