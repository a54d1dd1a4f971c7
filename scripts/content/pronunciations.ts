import { dictionary } from "cmu-pronouncing-dictionary";

/** Each way to say a word, as phonemes without stress. A word that the dictionary lacks stands for itself. */
export function pronunciations(word: string): string[] {
  const key = word.toLowerCase();
  const found = ["", "(1)", "(2)", "(3)"].flatMap((variant) =>
    Object.hasOwn(dictionary, key + variant) ? [dictionary[key + variant]!] : [],
  );
  return found.length > 0 ? found.map((phonemes) => phonemes.replace(/\d| #.*/g, "")) : [key];
}

export function soundAlike(a: string, b: string): boolean {
  return pronunciations(a).some((phonemes) => pronunciations(b).includes(phonemes));
}
