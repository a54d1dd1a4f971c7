/** Where the ten digits of a script begin: Arabic, Persian, Devanagari and its nine neighbours, and Thai. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6, 0xe50];
/** Messengers put these around numbers and into long links. */
const INVISIBLE = /[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
/** Digits, with whatever people put between them. */
const SPACED_DIGITS = /\d(?:[ \t.,*#_/()\u00b7\u2010-\u2015\u2212\u3001\u3002\u30fc-]*\d)*/g;

function plainText(typed: string): string {
  return typed
    .normalize("NFKC") // not a message
    .replace(INVISIBLE, "")
    .replace(/[\u0660-\u0e59]/g, (character) => {
      const digit = ZEROS.map((zero) => character.charCodeAt(0) - zero).find((value) => value >= 0 && value <= 9);
      return String(digit ?? character);
    })
    .toLowerCase();
}

/**
 * Finds a code of `length` digits in what a person typed or pasted: "१२३ ४५६", "(123-456).", or a whole invitation,
 * in which the link's code counts before any other number. A "hex" code is the id in a link, such as a run's.
 */
export function findCode(typed: string, length: number, kind: "digits" | "hex" = "digits"): string | undefined {
  const text = plainText(typed);
  const all = (pattern: RegExp, within = text): string[] => within.match(pattern) ?? [];
  // The digits of the game's name and of a link's host are no part of a code.
  const prose = text.replace(/\bt9\b|https?:\S*/g, ":");
  // A message's date and sender stand before its code, so the last number is tried first.
  const numbers = [
    ...all(/code=\d+/g),
    ...all(SPACED_DIGITS, prose).reverse(),
    ...all(SPACED_DIGITS, prose.replace(/\s/g, " ")),
  ];
  const candidates = kind === "hex" ? all(/[\da-f]+/g) : numbers.map((number) => number.replace(/\D/g, ""));
  return candidates.find((candidate) => candidate.length === length);
}

/** The id in a shared run's link, whatever a message has left around it. */
export function findRunId(typed: string): string | undefined {
  return findCode(typed, 32, "hex");
}
