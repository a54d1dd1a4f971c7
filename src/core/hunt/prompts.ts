import type { HuntLanguage } from "./languages.ts";
import type { Activity } from "./round.ts";

/** What is said before a word. */
export const CARRIERS: Record<HuntLanguage, Record<Activity, string>> = {
  en: { find: "Find the word", build: "Build the word", spell: "Spell the word" },
  es: { find: "Busca la palabra", build: "Forma la palabra", spell: "Escribe la palabra" },
  pt: { find: "Encontre a palavra", build: "Forme a palavra", spell: "Escreva a palavra" },
  fr: { find: "Trouve le mot", build: "Construis le mot", spell: "Écris le mot" },
};

/** Clips in a pack are named by their word. These name the others. */
export const carrierClip = (language: HuntLanguage, activity: Activity): string => `${language} ${activity}`;
export const phraseClip = (word: string): string => `${word}+`;

/** Words with two pronunciations get a phrase that settles which is meant. So do those that are unclear alone. */
const PHRASES: Record<string, string | undefined> = {
  a: "a dog",
  an: "an apple",
  boy: "a boy and a girl",
  does: "she does it",
  live: "I live here",
  read: "I can read",
  use: "I use a pen",
  wind: "the wind blows",
};

/** Alone, these would be said the other way than in their phrase. */
const RESPELLINGS = new Map([
  ["live", "liv"],
  ["use", "yooz"],
]);

/** An English word as a voice that reads text should say it. */
export function spokenForm(word: string): string {
  const phrase = Object.keys(PHRASES).includes(word) ? `, as in, ${PHRASES[word]}` : "";
  return `${RESPELLINGS.get(word) ?? word}${phrase}`;
}
