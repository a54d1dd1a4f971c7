import type { Marks } from "../engine/mode-rules.ts";
import { lettersUpTo, type Curriculum, type Step } from "./curriculum.ts";
import { KEYPAD, trackOf } from "./setup.ts";
import type { LanguageCode } from "../languages/registry.ts";

/** The next step opens after this many lessons on one, however they went. */
export const MAX_TRIES = 10;

export interface CourseStep extends Step {
  stars: number;
  tries: number;
}

/** Where a learner stands. It follows from history's marks alone, and more marks never take a step back. */
export interface Course {
  curriculum: Curriculum;
  isPlaced: boolean;
  steps: CourseStep[];
  /** The index of the step to take next, or the number of steps once all are done. */
  reached: number;
  /** The letters opened so far. */
  open: string;
}

export function courseOf(curriculum: Curriculum, marks: Marks = {}): Course {
  const { language, layout } = curriculum;
  const prefix = `learn ${trackOf({ language: language.code as LanguageCode, layout: layout?.id ?? KEYPAD })} `;
  const placed = `${prefix}placement `;
  const placements = Object.keys(marks).filter((mark) => marks[mark] && mark.startsWith(placed));
  const known = placements.map((mark) => mark.slice(placed.length)).join("");
  const isKnown = ({ id, letters }: Step): boolean => {
    const has = (letter: string): boolean => known.includes(letter);
    if (known.includes("*")) return true;
    if (layout) return letters.split("").every(has);
    return (id.match(/\d/g) ?? []).every((digit) => language.keys[Number(digit) - 2]!.split("").some(has));
  };

  let reached = 0;
  for (const [index, step] of Array.from(curriculum.steps.entries())) {
    if (step.kind === "battle") continue;
    if (step.kind !== "letters" || !isKnown(step)) break;
    reached = index + 1;
  }
  const steps = curriculum.steps.map((step, index): CourseStep => {
    const counts = [0, 1, 2, 3].map((stars) => marks[`${prefix}${step.id} ${stars}`] ?? 0);
    const stars = Math.max(...counts.map((count, earned) => count && earned));
    const tries = counts.reduce((sum, count) => sum + count);
    if (tries > 0) reached = Math.max(reached, index + Number(stars > 0 || tries >= MAX_TRIES));
    return { ...step, stars, tries };
  });
  const isPlaced = placements.length > 0 || steps.some(({ tries }) => tries > 0);
  return { curriculum, isPlaced, steps, reached, open: lettersUpTo(curriculum, reached) };
}

/** The id of the lesson to take next. */
export function nextStepOf({ isPlaced, steps, reached }: Course): string {
  return isPlaced ? (steps[reached]?.id ?? "review") : "placement";
}

/** The marks that there would be without one run, to tell what that run opened. */
export function marksWithout(marks: Marks = {}, own: readonly string[] = []): Marks {
  const before = { ...marks };
  for (const mark of own) before[mark] = Math.max(0, (before[mark] ?? 0) - 1);
  return before;
}
