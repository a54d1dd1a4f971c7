import type { Course } from "./course.ts";
import type { Lexicon } from "./labels.ts";
import { stepOf, STEPS } from "./ladder.ts";
import type { Learner } from "./learner.ts";
import { keyOf, type Mix, type Round } from "./round.ts";
import { isLetGo, wordsLeft } from "./work.ts";

/** All that is settled before a mission begins. */
export interface MissionPlan {
  patrol: number;
  mix: Mix;
  /** An own list, a level of the built-in words, or null for the level of the child's step. */
  words: readonly string[] | number | null;
  listId?: string;
  /** A picture or a sentence tells a word from those that sound the same. */
  hasPicture?(word: string): boolean;
  hasSentence?(word: string): boolean;
  /** Set work, and its rounds before this mission's. */
  work?: { id: string; rounds: readonly Round[] };
  /** The top step's vehicles and look-alikes, whatever the child's step. */
  hasFullMap: boolean;
  /** Whether the lowest step shows the word that is to be found. */
  offersHelp: boolean;
  /** Whether every step does. */
  alwaysHelps?: boolean;
  /** For finding. 0 for no timer. */
  timerTicks: number;
  floorsAtZero: boolean;
  /** On the device's calendar. */
  day: string;
  learner: Learner;
  /** The mission's rounds so far, which `learner` has counted. */
  rounds: readonly Round[];
}

export const wordsUpTo = ({ levels }: Lexicon, level: number): string[] =>
  ([] as string[]).concat(...levels.slice(0, level + 1));

/** The words for a child's next round. `workRounds` are all that the plan's set work has had. */
export function courseOf(lexicon: Lexicon, plan: MissionPlan, learner: Learner, workRounds: readonly Round[]): Course {
  const { words } = plan;
  if (words === null || typeof words === "number") {
    const { level, isShort } = words === null ? STEPS[stepOf(learner.footing)]! : { level: words, isShort: false };
    const suits = (word: string): boolean => !isShort || (word.length > 1 && word.length <= 4);
    const hardest = lexicon.levels[level]!.filter(suits);
    const earlier = wordsUpTo(lexicon, level - 1).filter(suits);
    return {
      // A level that a parent has chosen is taught from its own first word.
      words: words === null ? [...earlier, ...hardest] : [...hardest, ...earlier],
      hardest,
      isList: false,
      // Within a level, Dolch's words have no order.
      isOrdered: lexicon.language !== "en",
      hasPicture: plan.hasPicture,
    };
  }
  const list = Array.from(new Map(words.map((word) => [keyOf(word), word])).values());
  if (!plan.work) return { words: list, isList: true, isOrdered: true };
  const left = wordsLeft(list, workRounds);
  const asked = new Set(workRounds.map(({ word }) => keyOf(word)));
  const finished = list.filter((word) => asked.has(keyOf(word)) && !left.includes(word) && !isLetGo(word, workRounds));
  return { words: left, finished, isList: true, isOrdered: true };
}
