import { below, pick } from "../../../engine/random.ts";
import { BASE_LETTERS } from "../../../languages/accents.ts";
import type { Effect, Game } from "../../game.ts";
import type { QuestState } from "../../state.ts";
import { reword } from "../../targets.ts";

// A key locks the lowest word that begins on it, so whatever enters is given a first key of its own.

/** The words of one length that begin with one letter, accented or not. */
interface Opening {
  letter: string;
  digit: number;
  words: string[];
}

/** Words of this length stand for the language, in saying which letters can begin one. */
const USUAL_KEYS = 4;
/** Motes share this many keys, to leave the others to words. */
const MOTE_KEYS = 2;

const openingsByBank = new WeakMap<readonly string[], Opening[]>();

export function letterAt(text: string, index = 0): string {
  const base = BASE_LETTERS[text.charCodeAt(index)];
  return base ? String.fromCharCode(base) : text[index]!;
}

function openingsOf({ season: { lexicon } }: Game, keys: number): Opening[] {
  const bank = lexicon.words[keys]!;
  let openings = openingsByBank.get(bank);
  if (openings) return openings;
  openingsByBank.set(bank, (openings = []));
  for (const word of bank) {
    const letter = letterAt(word);
    const opening = openings.find((each) => each.letter === letter);
    if (opening) opening.words.push(word);
    else openings.push({ letter, digit: lexicon.language.digits[word.charCodeAt(0)]!, words: [word] });
  }
  return openings;
}

/** A bit for each digit that would lock something. The word in hand needs its first key no more. */
function takenDigits({ targets }: QuestState): number {
  let taken = 0;
  for (const { typed, code } of targets) if (typed === 0) taken |= 1 << Number(code[0]);
  return taken;
}

export function isFree(state: QuestState, text: string): boolean {
  return (takenDigits(state) & (1 << state.language.digits[text.charCodeAt(0)]!)) === 0;
}

/** On a free key. With every key taken, at least on a free letter. */
function drawOpening(game: Game, keys: number): Opening | undefined {
  const { state } = game;
  const taken = takenDigits(state);
  const all = openingsOf(game, keys);
  let free = all.filter(({ digit }) => (taken & (1 << digit)) === 0);
  if (free.length === 0)
    free = all.filter(({ letter }) => !state.targets.some(({ text }) => letterAt(text) === letter));
  let roll =
    free.length &&
    below(
      state.luck,
      free.reduce((sum, { words }) => sum + words.length, 0),
    );
  return free.find(({ words }) => (roll -= words.length) < 0);
}

export const partFirstKeys: Effect = (game, _, { target }) => {
  const { state } = game;
  if (target.kind === "sentence" || target.kind === "mote" || target.breed === "twins" || isFree(state, target.text))
    return;
  const opening = drawOpening(game, target.code.length);
  if (opening) reword(game, target, pick(state.luck, opening.words));
};

export function moteLetter(game: Game): string {
  const { targets, luck } = game.state;
  const letters: string[] = [];
  for (const { kind, text } of targets) if (kind === "mote" && !letters.includes(text)) letters.push(text);
  const opening = letters.length < MOTE_KEYS && drawOpening(game, USUAL_KEYS);
  return opening ? opening.letter : letters.length > 0 ? pick(luck, letters) : openingsOf(game, USUAL_KEYS)[0]!.letter;
}

/** The last letter of a word that another can begin with: none begins with "ь", or with a vowel sign. */
export function linkOf(game: Game, text: string): string {
  const openings = openingsOf(game, USUAL_KEYS);
  let index = text.length - 1;
  while (index > 0 && !openings.some(({ letter }) => letter === letterAt(text, index))) index--;
  return letterAt(text, index);
}

/** Undefined if there is none, or its key is taken. */
export function drawBeginningWith(game: Game, letter: string, keys: number): string | undefined {
  const opening = openingsOf(game, keys).find((each) => each.letter === letter);
  return opening && isFree(game.state, letter) ? pick(game.state.luck, opening.words) : undefined;
}
