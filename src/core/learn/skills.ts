import { below, between, pick, shuffled, type Stream } from "../engine/random.ts";
import type { LanguageCode } from "../languages/registry.ts";
import { canType, type Curriculum, type Skill } from "./curriculum.ts";
import { NAMES, SENTENCES } from "./sentences.ts";

const PUNCTUATION = [",", ",", ".", ".", "?", "!", ";", ":", "-", '"', "(", "।", "।"];
/** `laterWords` are in the order of use, and the first of them are the ones worth knowing. */
const COMMON_LATER_WORDS = 60;

/** Makes a skill's text from words that dwell on the weak letters. It may be longer than they are. */
type Writer = (words: string[], curriculum: Curriculum, random: Stream) => string[];

const isTypable = (curriculum: Curriculum, text: string): boolean =>
  text.split("").every((character) => canType(curriculum, character));

/** Takes every other word from `special`. */
function mixedWith(words: string[], special: readonly string[], random: Stream): string[] {
  const order = shuffled(random, special);
  return words.map((word, index) => (index % 2 === 0 && order.length > 0 ? order[(index / 2) % order.length]! : word));
}

const sentences: Writer = (_, curriculum, random) => {
  const all = SENTENCES[curriculum.language.code as LanguageCode].split("|");
  const usable = all.filter((sentence) => isTypable(curriculum, sentence));
  return [...shuffled(random, usable), ...shuffled(random, usable)];
};

export const SKILL_TEXTS: Record<Skill, Writer> = {
  capitals: (words, curriculum, random) =>
    words.map((word) => {
      const capital = word.charAt(0).toUpperCase();
      return below(random, 3) > 0 && canType(curriculum, capital) ? capital + word.slice(1) : word;
    }),

  punctuation(words, curriculum, random) {
    const marks = PUNCTUATION.filter((mark) => canType(curriculum, mark));
    return words.map((word) => {
      const mark = below(random, 3) > 0 ? pick(random, marks) : "";
      if (mark === "-") return `${word}-${pick(random, words)}`;
      return mark === '"' ? `"${word}"` : mark === "(" ? `(${word})` : word + mark;
    });
  },

  digits(words, curriculum, random) {
    const digits = "0123456789०१२३४५६७८९".split("").filter((digit) => canType(curriculum, digit));
    // InScript's own digits are on its top row, and the Latin ones take AltGr.
    const own = digits.slice(-10);
    const number = (): string => Array.from({ length: between(random, 2, 4) }, () => pick(random, own)).join("");
    return mixedWith(words, words.map(number), random);
  },

  nextWord: (words, { laterWords }, random) => mixedWith(words, laterWords.slice(0, COMMON_LATER_WORDS), random),

  multiTap(words, curriculum, random) {
    const isUnknown = (name: string): boolean => !curriculum.words.concat(curriculum.laterWords).includes(name);
    const names = NAMES.split(" ").filter((name) => isTypable(curriculum, name) && isUnknown(name));
    return mixedWith(words, names, random);
  },

  sentences,
  messages: sentences,
};
