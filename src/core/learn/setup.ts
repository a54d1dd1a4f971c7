import { RecordError } from "../engine/record-error.ts";
import { findLanguage, type LanguageCode } from "../languages/registry.ts";
import { LAYOUTS } from "../layouts/layout.ts";

export const KEYPAD = "keypad";

/** All that a lesson is judged by stands in its record, so its stars never change. */
export interface Lesson {
  language: LanguageCode;
  /** A keyboard layout's id, or `KEYPAD`. */
  layout: string;
  /** A step's id, such as "+e" or "battle2"; "placement"; or an extra lesson: "review", "text", "missed" or "drill:abc". */
  step: string;
  /** In a battle, the speed that its first words fall for. */
  targetWpm: number;
  /** The daily goal at the time. */
  goalMinutes: number;
  text: string;
}

/** As in "en us +e 12 5|seed deal lee". */
export function packLesson({ language, layout, step, targetWpm, goalMinutes, text }: Lesson): string {
  return `${language} ${layout} ${step} ${targetWpm} ${goalMinutes}|${text}`;
}

export function unpackLesson(setup = ""): Lesson {
  const [, code, layout, step, target, goal, text] =
    /^([a-z]{2}) ([a-z]+) ([^ |]{1,99}) ([1-9]\d{0,2}) ([1-9]\d?)\|(\S+(?: \S+)*)$/.exec(setup) ?? [];
  const language = findLanguage(code);
  if (!language || (layout !== KEYPAD && !LAYOUTS.some(({ id }) => id === layout)))
    throw new RecordError("bad_record", "The run's record is damaged: its lesson cannot be read.");
  return { language, layout: layout!, step: step!, targetWpm: Number(target), goalMinutes: Number(goal), text: text! };
}

export const isExtra = (step: string): boolean => /^(review|text|missed|drill:.*)$/.test(step);
export const drilledLetters = (step: string): string => /^drill:(.*)$/.exec(step)?.[1] ?? "";
export const isBattle = (step: string): boolean => /^(battle\d+|finale)$/.test(step);

/** Progress is kept for each language and arrangement of letters, as in "en/qwerty". The five QWERTYs share theirs. */
export function trackOf({ language, layout }: Pick<Lesson, "language" | "layout">): string {
  return `${language}/${/^(us|uk|es|latam|br)$/.test(layout) ? "qwerty" : layout}`;
}

/** The scenery of a battle, and of the stretch of the map that it ends. */
export function worldOfBattle(step: string): number {
  return step === "finale" ? 5 : ((Number(step.slice("battle".length)) + 3) % 4) + 1;
}
