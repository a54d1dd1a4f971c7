import type { Highlights } from "../core/engine/highlights.ts";

// The device and the server paint the same picture of a run, each with its own means.

/** In art pixels. At four times the size it has the shape that link previews expect. */
export const CARD = {
  width: 300,
  height: 158,
  scale: 4,
  /** Where its corner lies in the menu's backdrop. */
  backdrop: { x: 12, y: 120 },
  panel: { x: 6, y: 6, width: 196, height: 146, colour: 0x1b1442, edge: 0x6a56d8 },
  shadow: 0x120c24,
} as const;

export interface CardFacts extends Omit<Highlights, "stages"> {
  title: string;
  day: string | null;
  name: string | null;
  score: number;
}

export interface CardLine {
  text: string;
  x: number;
  baseline: number;
  size: number;
  colour: number;
}

const [WHITE, DIM, GOLD, CYAN] = [0xffffff, 0xbdb6e8, 0xffe066, 0x5cf2ff];
const LEFT = CARD.panel.x + 7;
const TEXT_WIDTH = CARD.panel.width - 14;
const HOLDINGS_LINES = 3;

export interface FormWording {
  score(points: number): string;
  speed(wordsPerMinute: number): string;
  accuracy(rate: number): string;
}

/** The server's picture is English. */
const ENGLISH: FormWording = {
  score: (points) => points.toLocaleString("en"),
  speed: (wordsPerMinute) => `${Math.round(wordsPerMinute)} words a minute`, // not a message
  accuracy: (rate) => `${Math.round(rate * 1000) / 10}% accuracy`,
};

/** Such of the two as the run has. */
export function formTexts(
  { wordsPerMinute, accuracy }: Pick<Highlights, "wordsPerMinute" | "accuracy">,
  wording = ENGLISH,
): string[] {
  return [
    ...(wordsPerMinute === null ? [] : [wording.speed(wordsPerMinute)]),
    ...(accuracy === null ? [] : [wording.accuracy(accuracy)]),
  ];
}

function wrapped(words: string[], fits: (text: string) => boolean): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines[lines.length - 1]} · ${word}`;
    if (lines.length > 0 && (lines.length === HOLDINGS_LINES || fits(longer))) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** `widthOf` measures a text in the game's typeface at size 1. */
export function cardLines(facts: CardFacts, widthOf: (text: string) => number, wording = ENGLISH): CardLine[] {
  const fits = (text: string): boolean => widthOf(text) <= TEXT_WIDTH;
  const line = (whole: string, baseline: number, colour: number, size = 1): CardLine => {
    const characters = Array.from(whole);
    let text = whole;
    while (!fits(text) && characters.pop()) text = `${characters.join("")}...`;
    return { text, x: LEFT, baseline, size, colour };
  };
  const beside = (text: string, baseline: number, colour: number, size: number): CardLine => {
    const x = Math.round((CARD.panel.x + CARD.panel.width + CARD.width - widthOf(text) * size) / 2);
    return { text, x, baseline, size, colour };
  };
  const { title, day, name, holdings } = facts;
  const score = wording.score(facts.score);

  const drop = holdings.length > 0 ? 0 : 7;
  return [
    line(day ? `${title} ${day}` : title, 21 + drop, DIM),
    line(name ?? "", 35 + drop, WHITE),
    line(score, 71 + 2 * drop, GOLD, widthOf(score) * 3 <= TEXT_WIDTH ? 3 : 2),
    ...formTexts(facts, wording).map((text, index) => line(text, 88 + 3 * drop + 14 * index, WHITE)),
    ...wrapped(holdings, fits).map((text, index) => line(text, 118 + 13 * index, CYAN)),
    beside("T9", 34, CYAN, 2),
    beside("WIZARD", 57, GOLD, 2), // not a message
  ];
}
