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

export function hasPhrase(word: string): boolean {
  return Object.keys(PHRASES).includes(word);
}

/** What is spoken for a word. Kokoro adds a stray vowel to a word spoken alone, and does not inside a sentence. */
export function promptFor(word: string): string {
  return `Find the word, ${RESPELLINGS.get(word) ?? word}${hasPhrase(word) ? `, as in, ${PHRASES[word]}` : ""}.`;
}
