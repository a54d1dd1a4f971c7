import type { Page } from "playwright-core";
import { proveRun } from "../../server/runs/verify.ts";
import { unpackRecord } from "../../src/core/engine/codec.ts";
import type { Typist } from "../../src/core/engine/typist.ts";
import { SPRINT_BOARDS } from "../../src/core/sprint/mode.ts";
import { botRun } from "../bot-run.ts";
import { studyTypists } from "../harness/typists-file.ts";
import { median, percentile, percentOf, report } from "./measure.ts";
import { phonePage, slowDown, SLOWDOWN, withRig } from "./rig.ts";

/** A Sprint with a person's timing and slips, as the server judges it. Each `attempt` has other words and presses. */
export async function typistSprint(typist: Typist, attempt: string): Promise<{ speed: number; isHeld: boolean }> {
  const { request } = await botRun({ mode: "sprint", typist, player: attempt });
  const { score, holdReasons } = await proveRun(unpackRecord(request.record));
  return { speed: score / SPRINT_BOARDS.pointsPerWpm!, isHeld: holdReasons.length > 0 };
}

/** The bots are seeded, so it is the same on every machine. */
export async function benchSprint(): Promise<void> {
  if (!process.env.SHARED_DATA) return console.log("  Not measured: it needs SHARED_DATA.");
  const runs = [];
  for (const [index, typist] of studyTypists().entries()) {
    const { speed, isHeld } = await typistSprint(typist, `1 typist ${index + 1}`);
    runs.push({ offPercent: 100 * (speed / typist.wpm - 1), isHeld });
  }
  const distances = runs.map(({ offPercent }) => Math.abs(offPercent));
  report(`Distance from each of ${runs.length} people's own speed, median`, median(distances), "%", "5");
  report("The same for nine in ten", percentile(distances, 0.9), "%", "15");
  report("Above their own speed, median", median(runs.map(({ offPercent }) => offPercent)), "%");
  report("Held as inhuman", runs.filter(({ isHeld }) => isHeld).length, "runs", "0");
}

const WORDS_PER_MINUTE = 150;
const TYPED_WORDS = 40;

// A key is shown if the first frame after it finds the caret moved. A message posted in that frame comes after its paint.
const TIME_KEYS = `(() => {
  window.keyLog = [];
  const caret = () => document.querySelector(".caret")?.style.transform + document.querySelector(".word.current")?.textContent;
  let start;
  addEventListener("keydown", (event) => {
    const [before, key] = [caret(), { isShown: false, ms: Infinity }];
    keyLog.push(key);
    start = performance.now();
    requestAnimationFrame(() => {
      key.isShown = caret() !== before;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => (key.ms = performance.now() - event.timeStamp);
      port2.postMessage(0);
    });
  }, true);
  for (const type of ["keydown", "input"]) addEventListener(type, () => (keyLog.at(-1).workMs = performance.now() - start));
})()`;

/** Each key goes as one message, and none waits for the page's answer to the one before. */
async function typeWords(page: Page, field: "word" | "digits", space: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const sent = [];
  let dueMs = performance.now();
  for (let typed = 0; typed < TYPED_WORDS; typed += 8) {
    await Promise.all(sent);
    const words = await page.evaluate<string[]>(
      `[...document.querySelectorAll("[data-targets] > li")].map((item) => item.dataset.${field})`,
    );
    dueMs = Math.max(dueMs, performance.now());
    for (const key of words.map((word) => word + space).join("")) {
      await new Promise((resolve) => setTimeout(resolve, (dueMs += 12_000 / WORDS_PER_MINUTE) - performance.now()));
      sent.push(session.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key }));
    }
  }
  await Promise.all(sent);
}

export function benchCaret(): Promise<void> {
  return withRig(async (rig) => {
    for (const [way, viewport, field, space] of [
      ["Keyboard", { width: 1280, height: 800 }, "word", " "],
      ["Keypad", { width: 240, height: 294 }, "digits", "0"],
    ] as const) {
      const page = await phonePage(rig, { viewport });
      await page.goto(`${rig.url}/#/sprint`);
      await page.locator(".caret").waitFor({ state: "attached" });
      await page.waitForTimeout(1000);
      await page.evaluate(TIME_KEYS);
      await slowDown(page, SLOWDOWN);
      await typeWords(page, field, space);
      await page.waitForTimeout(200);
      if (await page.locator(".paused").count())
        throw new Error("The page froze for half a second, and the Sprint paused. Is the machine busy?");
      const keys = await page.evaluate<{ isShown: boolean; ms: number; workMs: number }[]>("keyLog");
      const what = `${way}, ${WORDS_PER_MINUTE} WPM, CPU slowed ${SLOWDOWN} times`;
      report(
        `${what}: of ${keys.length} keys, in the next frame`,
        percentOf(keys, ({ isShown }) => isShown),
        "%",
        "100",
      );
      report(`${what}: a key's work, median`, median(keys.map(({ workMs }) => workMs)), "ms", "16");
      report(`${what}: key to paint, median`, median(keys.map(({ ms }) => ms)), "ms");
      report(
        `${what}: key to paint, 95th percentile`,
        percentile(
          keys.map(({ ms }) => ms),
          0.95,
        ),
        "ms",
      );
      await page.close();
    }
  });
}
