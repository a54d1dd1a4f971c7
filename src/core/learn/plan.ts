import { openStream } from "../engine/random.ts";
import type { LanguageCode } from "../languages/registry.ts";
import type { Course } from "./course.ts";
import { lettersUpTo, type Curriculum } from "./curriculum.ts";
import { MAX_WEAK, targetWpmOf, type Learner } from "./learner.ts";
import { drilledLetters, isBattle, KEYPAD, type Lesson } from "./setup.ts";
import { SKILL_TEXTS } from "./skills.ts";
import { placementTargetWpm } from "./verdict.ts";
import { chooseWords, placementWords } from "./words.ts";

/** At the learner's usual speed. */
const LESSON_SECONDS = 97;
const [FEWEST_CHARACTERS, MOST_CHARACTERS] = [20, 1200];
/** More than most people type in its one minute. */
const PLACEMENT_CHARACTERS = 900;
const NEW_LETTERS_SHARE = 0.25;
const DRILLED_LETTERS_SHARE = 0.45;
/** A weak letter gets this many times its usual share, and a rare one at least `LEAST_WEAK_SHARE`. */
const WEAK_BOOST = 3.6;
const LEAST_WEAK_SHARE = 0.06;
const WEAK_PAIR_SHARE = 0.02;
const UNTRIED_SHARE = 0.02;
/** Beyond this share of the text, a full list of weak letters leaves no room for untried ones. */
const ROOMY_SHARE = 0.4;
const MOST_UNTRIED = 7;
const LONGEST_WORD = 9;
/** In a battle, and for anyone slower than `SHORT_WORDS_WPM`. */
const LONGEST_SHORT_WORD = 6;
const SHORT_WORDS_WPM = 15;
/** How much slower than plain words each skill is taken to be. Its text is that much shorter, and its target lower. */
const SLOWER_SKILLS: Record<string, number | undefined> = {
  multiTap: 2,
  messages: 1.3,
  nextWord: 1.1,
  digits: 1.2,
  capitals: 1.15,
  punctuation: 1.15,
  sentences: 1.1,
};

export interface LessonWish {
  /** As a `Lesson` has it. */
  step: string;
  /** For "text" and "missed": the words to take, from the first. */
  words?: readonly string[];
  /** The learner's own choice, in place of the one that follows them. */
  targetWpm?: number;
  goalMinutes: number;
}

/** As many pieces as come nearest to `length` characters, and at least one. */
function firstOf(pieces: readonly string[], length: number): string[] {
  let count = 1;
  for (let used = pieces[0]!.length; count < pieces.length && used + pieces[count]!.length / 2 < length; count++)
    used += pieces[count]!.length + 1;
  return pieces.slice(0, count);
}

function wantedShares(
  { usualShares }: Curriculum,
  learner: Learner,
  open: string,
  focus: string,
  share: number,
): Record<string, number> {
  const wanted: Record<string, number> = {};
  const letters = focus.split("").filter((letter) => usualShares[letter]);
  // On a keypad, a key's rare letters get no more than their due.
  const total = letters.reduce((sum, letter) => sum + usualShares[letter]! + 0.01, 0);
  for (const letter of letters) wanted[letter] = (share * (usualShares[letter]! + 0.01)) / total;
  // A rare letter could be weak for ever without showing it.
  const untried = learner.untriedLetters.filter((letter) => open.includes(letter) && usualShares[letter]);
  const weakShare = learner.weakLetters.reduce((sum, letter) => sum + (usualShares[letter] ?? 0), 0);
  const hasRoom = learner.weakLetters.length < MAX_WEAK || WEAK_BOOST * weakShare < ROOMY_SHARE;
  if (focus === "" && hasRoom && learner.wpm >= SHORT_WORDS_WPM)
    for (const letter of untried.slice(0, MOST_UNTRIED)) wanted[letter] = UNTRIED_SHARE;
  for (const pair of learner.weakPairs) wanted[pair] = WEAK_PAIR_SHARE;
  for (const letter of learner.weakLetters.filter((weak) => open.includes(weak)))
    wanted[letter] = Math.max(wanted[letter] ?? 0, LEAST_WEAK_SHARE, WEAK_BOOST * (usualShares[letter] ?? 0));
  return wanted;
}

/** The speed that a lesson of that step would ask for now. */
export function lessonTargetWpm({ curriculum, steps }: Course, learner: Learner, wish: LessonWish): number {
  if (wish.step === "placement") return placementTargetWpm(curriculum.layout?.id ?? KEYPAD);
  const step = steps.find(({ id }) => id === wish.step);
  const usual = { ...learner, wpm: learner.wpm / (SLOWER_SKILLS[wish.step] ?? 1) };
  return wish.targetWpm ?? targetWpmOf(usual, step?.stars === 0 ? step.tries : 0);
}

export function planLesson(course: Course, learner: Learner, wish: LessonWish, seed: string): Lesson {
  const { curriculum, steps } = course;
  const { language, layout } = curriculum;
  const random = openStream(seed, "lesson");
  const index = steps.findIndex(({ id }) => id === wish.step);
  const step = steps[index];
  const characters = (learner.wpm * 5 * LESSON_SECONDS) / 60 / (SLOWER_SKILLS[wish.step] ?? 1);
  const length = Math.max(FEWEST_CHARACTERS, Math.min(MOST_CHARACTERS, characters));

  function write(): string[] {
    if (wish.step === "placement") return placementWords(curriculum, PLACEMENT_CHARACTERS, random);
    if (wish.words) return firstOf(wish.words, length);
    const open = lettersUpTo(curriculum, step ? index : steps.length);
    const drilled = drilledLetters(wish.step);
    const wanted = drilled
      ? wantedShares(curriculum, { ...learner, weakLetters: [], weakPairs: [] }, open, drilled, DRILLED_LETTERS_SHARE)
      : wantedShares(curriculum, learner, open, step?.letters ?? "", NEW_LETTERS_SHARE);
    const longestWord = isBattle(wish.step) || learner.wpm < SHORT_WORDS_WPM ? LONGEST_SHORT_WORD : LONGEST_WORD;
    const toTime = drilled || step?.letters ? [] : learner.untriedLetters;
    const enough = isBattle(wish.step) ? 2 * length : length;
    const words = chooseWords(
      curriculum,
      { open, wanted, toTime, length: enough, longestWord, allowsPatterns: layout !== null },
      random,
    );
    if (!step || step.kind === "letters") return words;
    if (step.kind !== "battle") return firstOf(SKILL_TEXTS[step.kind](words, curriculum, random), length);
    const falling = words.filter((word) => {
      const presses = word.replace(language.unpressed, "").length;
      return presses >= 2 && presses <= LONGEST_SHORT_WORD;
    });
    // A falling word also takes about a second to come and be read.
    const seconds = (word: string): number => 1 + (12 * word.length) / learner.wpm;
    let left = LESSON_SECONDS;
    return falling.filter((word) => (left -= seconds(word)) + seconds(word) > 0);
  }

  return {
    language: language.code as LanguageCode,
    layout: layout?.id ?? KEYPAD,
    step: wish.step,
    targetWpm: isBattle(wish.step) ? Math.ceil(learner.wpm) : lessonTargetWpm(course, learner, wish),
    goalMinutes: wish.goalMinutes,
    text: write().join(" "),
  };
}
