import { botRun } from "../../scripts/bot-run.ts";
import { advance } from "../../scripts/harness/frames.ts";
import { entriesOf } from "../../scripts/harness/stored-data.ts";
import { DAY_MS } from "../../src/protocol/days.ts";
import { localDay } from "../../src/storage/calendar.ts";
import { writeHistory } from "../../src/storage/history.ts";
import { summariseRun } from "../../src/storage/summaries.ts";

const textOf = (page, selector) => page.evaluate((found) => document.querySelector(found).textContent, selector);
export const atCaret = (page) => page.locator("[data-targets] > li").evaluateAll(([first]) => ({ ...first.dataset }));

/** Texts the word at the caret, with `*` until the prediction is right. Gives the word. */
export async function textWord(page, pressKey = (key) => page.keyboard.press(key)) {
  const { word, digits } = await atCaret(page);
  for (const [index, digit] of [...digits].entries()) {
    await pressKey(digit);
    await advance(page, 99 * (1 + ((index + Number(digit)) % 4)));
  }
  for (let step = 0; step < 9 && (await textOf(page, "[data-prediction]")) !== word; step++) await pressKey("*");
  await pressKey("0");
  await advance(page, 198);
  return word;
}

/** A person on a keyboard who types at about that speed. */
export const typistAt = (wpm) => ({
  wpm,
  presses: [0.6, 1.2, 0.8, 1.7, 0.5, 1.1, 0.9, 1.4, 0.8].map((share) => [(share * 12_000) / wpm, "ok"]),
});

/** Stored runs, from `[daysAgo, the bot's options]`. `change` may alter each summary. */
export async function pastRuns(plans, change = (summary) => summary) {
  const entries = [];
  for (const [index, [daysAgo, options]] of plans.entries()) {
    const { runId, record } = (await botRun({ mode: "sprint", run: String(index), ...options })).request;
    const finishedAt = Date.now() - daysAgo * DAY_MS - 60_000;
    const run = { runId, record, finishedAt, localDay: localDay(finishedAt) };
    const summary = change(await summariseRun(run));
    entries.push(...entriesOf((write) => writeHistory(write, run, summary)));
  }
  return entries;
}
