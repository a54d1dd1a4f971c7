import { bandOf } from "./choosing.ts";
import { newLearner, withConfusions, type WordResult } from "./learner.ts";
import { keyOf, type Round } from "./round.ts";
import { MISSION_ROUNDS, newProgress, type DayResult, type ReadingProgress } from "./progress.ts";

type WordTotal = Omit<WordResult, "lastRound" | "matches" | "missesInARow">;

interface LearnerTotals {
  score: number;
  hits: number;
  misses: number;
  rounds: number;
  streak: number;
  bestStreak: number;
  words: WordTotal[];
  recent: string[];
}

/** A child's progress as release 1 kept it, without the rounds. Later rounds count on from here. */
export interface Totals {
  learner: LearnerTotals;
  missions: number;
  days: Record<string, DayResult>;
  /** `learner` is the child's when that mission began. */
  unfinished: { plan: { patrol: number; floorsAtZero: boolean; learner: LearnerTotals } } | null;
}

const asked = ({ hits, misses }: DayResult): number => hits + misses;

function fullest<Count extends DayResult>(entries: [string, Count][]): Map<string, Count> {
  const kept = new Map<string, Count>();
  for (const [key, count] of entries) if (!kept.has(key) || asked(count) > asked(kept.get(key)!)) kept.set(key, count);
  return kept;
}

/**
 * Two copies of one child's totals. If one was played on from the other, it is the result. If they went separate ways,
 * which rounds they share is unknown, so each word and each day has the fuller of its two counts.
 */
export function joinTotals(ours: Totals, theirs: Totals): Totals {
  const [longer, shorter] = theirs.learner.rounds > ours.learner.rounds ? [theirs, ours] : [ours, theirs];
  const both = [...longer.learner.words, ...shorter.learner.words];
  const words = Array.from(fullest(both.map((each) => [each.word, each])).values());
  const gained = (count: keyof DayResult): number =>
    words.reduce((sum, each) => sum + each[count], 0) -
    longer.learner.words.reduce((sum, each) => sum + each[count], 0);
  const days: Totals["days"] = {};
  fullest([...Object.entries(longer.days), ...Object.entries(shorter.days)]).forEach(
    (count, day) => (days[day] = count),
  );
  const { hits, misses, rounds, bestStreak } = longer.learner;
  const gainedRounds = gained("hits") + gained("misses");
  return {
    learner: {
      ...longer.learner,
      hits: hits + gained("hits"),
      misses: misses + gained("misses"),
      rounds: rounds + gainedRounds,
      bestStreak: Math.max(bestStreak, shorter.learner.bestStreak),
      words,
    },
    missions: Math.max(longer.missions, shorter.missions),
    days,
    unfinished: gainedRounds === 0 ? longer.unfinished : null,
  };
}

/** The totals of two children who turn out to be one, and so share no round. */
export function addTotals(ours: Totals, theirs: Totals): Totals {
  const sum = (count: "score" | "hits" | "misses" | "rounds"): number => ours.learner[count] + theirs.learner[count];
  const days = { ...ours.days };
  for (const [day, { hits, misses }] of Object.entries(theirs.days))
    days[day] = { hits: hits + (days[day]?.hits ?? 0), misses: misses + (days[day]?.misses ?? 0) };
  return {
    learner: {
      ...ours.learner,
      score: sum("score"),
      hits: sum("hits"),
      misses: sum("misses"),
      rounds: sum("rounds"),
      bestStreak: Math.max(ours.learner.bestStreak, theirs.learner.bestStreak),
      // `progressFrom` adds up a word that stands twice.
      words: [...ours.learner.words, ...theirs.learner.words],
    },
    missions: progressFrom(ours).missions + progressFrom(theirs).missions,
    days,
    unfinished: null,
  };
}

/** The unfinished mission's rounds, from what each word has gained since it began. A word's hits are put after its misses. */
function unfinishedRounds({ learner, unfinished }: Totals): Round[] {
  if (!unfinished) return [];
  const { patrol, floorsAtZero, learner: start } = unfinished.plan;
  const played = Math.min(MISSION_ROUNDS - 1, learner.rounds - start.rounds);
  const words = played > 0 ? learner.recent.slice(-played) : [];
  return words.map((word, place) => {
    const [now, then] = [learner, start].map((totals) => totals.words.find((each) => each.word === word));
    const gained = (count: keyof DayResult): number => (now?.[count] ?? 0) - (then?.[count] ?? 0);
    const repeats = words.slice(place + 1).filter((each) => each === word).length;
    const result = repeats < gained("hits") ? "hit" : repeats < gained("hits") + gained("misses") ? "wrong" : "unheard";
    const points = bandOf(word).points * { hit: 1, wrong: -1, unheard: 0 }[result];
    return { word, picked: null, result, points, floorsAtZero, isHelped: false, patrol, place };
  });
}

export function progressFrom(totals: Totals | undefined): ReadingProgress {
  if (!totals) return newProgress();
  const { score, hits, misses, rounds, streak, bestStreak, recent } = totals.learner;
  const learner = { ...newLearner(), score, hits, misses, rounds, streak, bestStreak, recent };
  for (const total of totals.learner.words) {
    const twin = learner.words.get(keyOf(total.word));
    learner.words.set(keyOf(total.word), {
      word: total.word,
      hits: total.hits + (twin?.hits ?? 0),
      misses: total.misses + (twin?.misses ?? 0),
      matches: 0,
      missesInARow: 0,
      review: total.review ?? twin?.review ?? null,
      confusedWith: withConfusions(twin?.confusedWith ?? [], total.confusedWith),
      lastRound: Math.max(0, rounds - recent.length + 1 + recent.lastIndexOf(total.word)),
    });
  }
  // A mission that was left on its last round's result had not been counted yet.
  const isComplete = totals.unfinished && rounds - totals.unfinished.plan.learner.rounds >= MISSION_ROUNDS;
  return {
    learner,
    days: new Map(Object.entries(totals.days)),
    missions: totals.missions + (isComplete ? 1 : 0),
    unfinished: isComplete ? [] : unfinishedRounds(totals),
    lastMission: [],
    works: new Map(),
  };
}
