import { advance } from "../../scripts/harness/frames.ts";
import { heading, press, settledResult, targets, untilTarget } from "./steps.ts";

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

/** The next thing that is asked. Its `kind` is "find", "build", "spell" or "retype". */
export async function nextTask(page) {
  await untilTarget(page);
  const [word, kind] = await page.evaluate(() => {
    const { dataset } = document.querySelector("[data-targets] > li");
    return [dataset.word, dataset.kind];
  });
  return { word, kind };
}

/** Answers on a keyboard. With `wrote` it first hands in that misspelling, and then types the word again. */
export async function answer(page, { word, kind }, wrote) {
  if (kind === "find") return cast(page, word);
  await page.keyboard.type(wrote ?? word);
  if (kind === "spell") await press(page, "Enter");
  if (wrote) await page.keyboard.type(word);
}

export const hitNext = async (page) => answer(page, await nextTask(page));

/**
 * Plays on until set work is done, and returns what was asked. `misspellings` has the wrong tries for each word, as in
 * `{ friend: ["frend", "freind"] }`.
 */
export async function finishWork(page, misspellings = {}) {
  const [asked, left] = [[], structuredClone(misspellings)];
  const titleOf = () => page.evaluate(() => document.querySelector(".summary h1")?.textContent);
  for (let title; (title = await titleOf()) !== "All done!";) {
    if (title) {
      await settledResult(page, title);
      await press(page, "1");
      await page.locator("[data-targets]").waitFor({ state: "attached" });
    } else if ((await targets(page)).length === 0) await advance(page, 990);
    else {
      const task = await nextTask(page);
      asked.push(task);
      await answer(page, task, task.kind === "spell" ? left[task.word]?.shift() : undefined);
    }
  }
  await settledResult(page, "All done!");
  return asked;
}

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
