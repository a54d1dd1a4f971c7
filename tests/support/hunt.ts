import { advance } from "../../scripts/harness/frames.ts";
import { heading, press, targets, untilTarget } from "./steps.ts";

const WORDS = "cat dog bus see the sun hat map".split(" ");

/** Rounds of 100 points on the first patrol. Every `missEvery`th is a miss. */
export function playedRounds(device, count, missEvery = Infinity) {
  return Array.from({ length: count }, (_, index) => {
    const word = WORDS[index % WORDS.length];
    const isHit = (index + 1) % missEvery !== 0;
    const outcome = isHit
      ? { picked: word, result: "hit", points: 100 }
      : { picked: "cot", result: "wrong", points: -100 };
    const place = { patrol: 0, place: index % 10 };
    return {
      id: `${device}-${index}`,
      atMs: index,
      day: "2026-12-01",
      word,
      ...outcome,
      floorsAtZero: false,
      isHelped: false,
      ...place,
    };
  });
}

/** A child's entries in storage. */
export function storedChild(name, rounds, options = {}, avatar = 0) {
  const id = `child-${avatar}`;
  const usual = {
    level: null,
    listId: null,
    hasFullMap: false,
    timerSeconds: 20,
    showsCard: null,
    showsPoints: false,
    floorsAtZero: false,
  };
  return [
    [`hunt/child/${id}`, { version: 1, id, name, avatar, options: { ...usual, ...options } }],
    ...rounds.map((round) => [`hunt/round/${id}/${round.id}`, { version: 1, ...round }]),
  ];
}

export const cursorWord = (page) =>
  page.evaluate(() => document.querySelector('[data-targets] > [aria-current="true"]')?.dataset.word);

/** The round's labels, the target first. */
export async function nextRound(page) {
  await untilTarget(page);
  return (await targets(page)).map(({ word }) => word);
}

export async function cast(page, word) {
  while ((await cursorWord(page)) !== word) await press(page, "#");
  await press(page, "Enter");
}

export const hitNext = async (page) => cast(page, (await nextRound(page))[0]);

/** Where a label is on screen, found by the colour that the keys' cursor gives it. */
export async function placeOf(page, word) {
  while ((await cursorWord(page)) !== word) await press(page, "#");
  await advance(page, 990);
  return page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    const { width, height } = canvas;
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, width, height).data.buffer);
    const ratio = width / innerWidth;
    const run = Math.round(24 * ratio);
    const isCursor = (pixel) => pixel === 0xff66e0ff;
    const at = pixels.findIndex(
      (pixel, index) => isCursor(pixel) && pixels.subarray(index, index + run).every(isCursor),
    );
    return at < 0 ? null : { x: (at % width) / ratio + 16, y: Math.floor(at / width) / ratio + 14 };
  });
}

const NUMBER_WORDS = [/^one/, /^tw/, /^th/, /^fo/, /^fi/, /^six/, /^seven/, /^eight/, /^nine/];

export async function gateDigits(page) {
  await heading(page, "For grown-ups");
  const words = /(\w+) thousand, (\w+) hundred and (\w+)-(\w+)/.exec(await page.locator("[data-gate]").textContent());
  return words.slice(1).map((word) => String(1 + NUMBER_WORDS.findIndex((pattern) => pattern.test(word))));
}

export const passGate = async (page) => press(page, ...(await gateDigits(page)));
