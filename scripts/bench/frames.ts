import type { Page } from "playwright-core";
import type { T9State } from "../../src/core/t9/state.ts";
import { botRun, type BotRunOptions } from "../bot-run.ts";
import { SCREENS } from "../harness/screens.ts";
import { interruptedRun, openWithStored } from "../harness/stored-data.ts";
import { median, percentile, repeat, report } from "./measure.ts";
import { framesSince, phonePage, slowDown, SLOWDOWN, TIME_FRAMES, withRig, type Rig } from "./rig.ts";

const ROUNDS = 3;
const SECONDS = 6;
const KEY_MS = 200;

interface Frames {
  /** From one frame to the next, at the 99th percentile. */
  slowMs: number;
  perSecond: number;
}

/** Types the word in hand, or the most urgent one, from inside the page, so that the test's own calls cost no frame. */
const TYPE_ON = `setInterval(() => {
  const words = [...document.querySelectorAll("[data-targets] > li")].map((item) => item.dataset);
  const word = words.find(({ typed }) => typed > 0) ?? words[0];
  const key = word?.digits[word.typed];
  if (key) dispatchEvent(new KeyboardEvent("keydown", { key, code: "Digit" + key }));
}, ${KEY_MS})`;

/** On a keypad phone Quest is run by a timer. This has every frame that the browser can give noted all the same. */
const WATCH_FRAMES = "requestAnimationFrame(function watch() { requestAnimationFrame(watch); })";

const CAMPAIGN_CROWD: BotRunOptions<T9State> = {
  keysPerSecond: 2.6,
  until: ({ stage, targets }) => stage.world === 5 && targets.length >= 11,
};
/** A swarm among words, late enough for a whole hand of spells, and two waves before the next cards. */
const QUEST_CROWD: BotRunOptions<T9State> = {
  mode: "quest",
  until: ({ stage, targets }) => stage.world >= 4 && targets.length >= 12 && [3, 9].includes(stage.wave % 10),
};

async function timeFrames(page: Page, seconds: number): Promise<Frames> {
  const first = await page.evaluate<number>("frameLog.length");
  await page.waitForTimeout(seconds * 1000);
  const { gaps, perSecond } = await framesSince(page, first);
  await page.close();
  return { slowMs: percentile(gaps, 0.99), perSecond };
}

/** The first of the bot's runs that reaches the moment. */
async function runUntil(moment: BotRunOptions<T9State>): ReturnType<typeof botRun> {
  for (let player = 0; player < 100; player++) {
    const run = await botRun({ keysPerSecond: 1000 / KEY_MS, errorRate: 0.03, player: String(player), ...moment });
    if (run.result.outcome === null) return run;
  }
  throw new Error("No bot of 100 reached the moment.");
}

async function playOn(rig: Rig, moment: BotRunOptions<T9State>, isDesktop = false): Promise<Frames> {
  const page = await phonePage(rig, isDesktop ? SCREENS.desktop : {});
  await page.addInitScript(TIME_FRAMES);
  await openWithStored(page, rig.url, interruptedRun(await runUntil(moment)));
  await page.getByText("PAUSED").waitFor();
  await page.waitForTimeout(1000);
  await slowDown(page, isDesktop ? 1 : SLOWDOWN);
  await page.keyboard.press("1");
  await page.evaluate(`${TYPE_ON}; ${WATCH_FRAMES}`);
  await page.waitForTimeout(500);
  return timeFrames(page, SECONDS);
}

/** What twelve words in plain boxes cost, slowed and timed in the same way. */
async function plainBoxes(rig: Rig): Promise<Frames> {
  const page = await phonePage(rig);
  await page.setContent("<canvas width=240 height=320></canvas>");
  await page.evaluate(`${TIME_FRAMES}; const context = document.querySelector("canvas").getContext("2d");
    requestAnimationFrame(function frame(time) {
      requestAnimationFrame(frame);
      context.fillStyle = "#000"; context.fillRect(0, 0, 240, 320);
      for (let word = 0; word < 12; word++) {
        const [x, y] = [word * 9, word * 20 + ((time / 200) % 9)];
        context.fillStyle = "#f19"; context.fillRect(x, y, 12, 12);
        context.fillStyle = "#0008"; context.fillRect(x, y, context.measureText("fundamental" + word).width, 14);
        context.fillStyle = "#fff"; context.fillText("fundamental" + word, x, y);
      }
    });`);
  await slowDown(page, SLOWDOWN);
  await page.waitForTimeout(1000);
  return timeFrames(page, 3);
}

export function benchFrames(): Promise<void> {
  return withRig(async (rig) => {
    const fields: [string, () => Promise<Frames>, perSecond?: string, slowMs?: string][] = [
      ["Control: 12 words in plain boxes", () => plainBoxes(rig)],
      ["The campaign's crowd", () => playOn(rig, CAMPAIGN_CROWD)],
      ["Quest's busiest field", () => playOn(rig, QUEST_CROWD), "30", "33"],
      ["The same on a desktop, not slowed", () => playOn(rig, QUEST_CROWD, true), "60"],
    ];
    for (const [what, measure, perSecond, slowMs] of fields) {
      const rounds = await repeat(ROUNDS, measure);
      const of = (figure: keyof Frames): number => median(rounds.map((round) => round[figure]));
      report(`${what}: frames`, of("perSecond"), "a second", perSecond);
      report("  from frame to frame, 99th percentile", of("slowMs"), "ms", slowMs);
    }
  });
}
