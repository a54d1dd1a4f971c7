import { spellingKey } from "./spelling.ts";

// The letters that a child spells with: on tiles, and on a phone's keys.

const LATIN_KEYS = "abc def ghi jkl mno pqrs tuv wxyz";
/** Keys 2 to 9, as in each language's pack, which is too large to fetch for this. */
const KEYS: Record<string, string | undefined> = {
  es: "abcá defé ghií jkl mnoñó pqrs tuvúü wxyz",
  pt: "abcáàâãç deféê ghií jkl mnoóôõ pqrs tuvú wxyz",
  fr: "abcàâç deféèêë ghiîï jkl mnoô pqrs tuvùû wxyz",
  ru: "абвг деёжз ийкл мноп рсту фхцч шщъы ьэюя",
  hi: "अआबभचछा दधडढएऐफेै गघहइईिी जझकखल मनणङञओऔऑोौॉंँ परऋसशषृ तथटठउऊवुू य",
};
/** So many tiles still fit a sideways phone at a finger's size. */
const MOST_TILES = 43;

export const withoutAccent = (letter: string): string => letter.normalize("NFD").replace(/[\u0300-\u036f]/g, "");

const isSign = (character: string): boolean => character < "a";
const lettersIn = (words: readonly string[]): string[] =>
  Array.from(new Set(Array.from(words.map(spellingKey).join(""))));

/** The language's own keys, unless the words are in another script. */
function ownKeys(language: string, used: readonly string[]): string[] {
  const keys = KEYS[language] ?? LATIN_KEYS;
  return used.some((letter) => !isSign(letter) && keys.includes(letter)) ? keys.split(" ") : Array<string>(8).fill("");
}

/**
 * What multi-tap steps through on keys 1 to 9, for spelling any of `words`. A letter that the language lacks joins its
 * unaccented form's key, another script is spread over the keys, and 1 has the rest, such as an apostrophe.
 */
export function tapKeys(language: string, words: readonly string[]): string[][] {
  const used = lettersIn(words).sort();
  const keys = ownKeys(language, used).map((letters) => Array.from(letters));
  const others: string[] = [];
  for (const letter of used.filter((each) => !keys.some((key) => key.includes(each))))
    (keys.find((key) => key.includes(withoutAccent(letter))) ?? others).push(letter);
  const unplaced = others.filter((letter) => !isSign(letter));
  if (keys[0]!.length > 0 && unplaced.length <= keys.length) return [others, ...keys];
  unplaced.forEach((letter, index) => keys[Math.floor((index * keys.length) / unplaced.length)]!.push(letter));
  return [others.filter(isSign), ...keys];
}

/** The alphabet, then its accented letters, then signs. */
function orderOf(character: string): string {
  if (isSign(character)) return `\uffff${character}`;
  if (character === "ё") return "е\uffff";
  if (character === "ñ") return "n\uffff";
  const plain = withoutAccent(character);
  return plain === character || plain > "z" ? character : `z${plain}${character}`;
}

/**
 * Tiles for every letter on `keys`, so that they say nothing of the word. Of too many, those stay that the word has,
 * then those that the other words have.
 */
export function letterTiles(keys: readonly (readonly string[])[], word: string, words: readonly string[]): string[] {
  const all = ([] as string[]).concat(...keys);
  const kept = Array.from(new Set([...lettersIn([word]), ...lettersIn(words), ...all])).slice(0, MOST_TILES);
  return kept.sort((a, b) => (orderOf(a) < orderOf(b) ? -1 : 1));
}
