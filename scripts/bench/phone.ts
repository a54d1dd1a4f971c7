import type { CampaignState } from "../../src/core/campaign/state.ts";
import { botRun, type BotRunOptions } from "../bot-run.ts";
import { nextTarget } from "../harness/playing.ts";
import { downloadSizes, SIZE_BUDGETS } from "../harness/sizes.ts";
import { interruptedRun, openWithStored } from "../harness/stored-data.ts";
import { mean, median, percentile, repeat, report } from "./measure.ts";
import { framesSince, phonePage, slowDown, SLOWDOWN, TIME_FRAMES, withBaseline, type Rig } from "./rig.ts";
import { benchMenu, benchResume } from "./start-up.ts";

const CROWDS = 5;
/** Whole words are typed, until there have been this many keys. */
const KEYS = 24;

interface Frames {
  meanMs: number;
  slowMs: number;
  perSecond: number;
}

function summarise({ times, perSecond }: { times: number[]; perSecond: number }): Frames {
  return { meanMs: mean(times), slowMs: percentile(times, 0.95), perSecond };
}

/** Counts the frames from each key until a word's typed part, the lower half of its picture, is drawn at a new width. */
const COUNT_FRAMES_TO_KEY = `(() => {
  window.keyFrames = [];
  let [pressedAt, typedWidth] = [null, 0];
  addEventListener("keydown", () => (pressedAt = frameLog.length), true);
  const drawImage = CanvasRenderingContext2D.prototype.drawImage;
  CanvasRenderingContext2D.prototype.drawImage = function (image, x, y, width, height, left, top, toWidth, toHeight) {
    if (y > 0 && width !== typedWidth) {
      if (pressedAt !== null) keyFrames.push(frameLog.length - pressedAt);
      [pressedAt, typedWidth] = [null, width];
    }
    drawImage.call(this, image, x, y, width, height, left, top, toWidth, toHeight);
  };
})()`;

const CAMPAIGN_CROWD: BotRunOptions<CampaignState> = {
  until: ({ stage, targets, spawned }) => stage.world === 5 && targets.length >= 11 && spawned < 17,
};
/** A full field, late enough for most of a run's spells to be in hand. */
const QUEST_CROWD: BotRunOptions<CampaignState> = {
  mode: "quest",
  until: ({ stage, targets }) => stage.world >= 4 && targets.length >= 7,
};

async function crowd(rig: Rig, moment = CAMPAIGN_CROWD): Promise<Frames & { keyFrames: number }> {
  const run = await botRun({ keysPerSecond: 2.6, errorRate: 0.03, ...moment });
  const page = await phonePage(rig);
  await page.addInitScript(TIME_FRAMES + ";" + COUNT_FRAMES_TO_KEY);
  await openWithStored(page, rig.url, interruptedRun(run));
  await page.getByText("PAUSED").waitFor();
  await slowDown(page, SLOWDOWN);
  await page.keyboard.press("1");
  await page.waitForTimeout(1500);
  const first = await page.evaluate<number>("(keyFrames.length = 0, frameLog.length)");
  for (let keys = 0; keys < KEYS;) {
    const { digits } = await nextTarget(page);
    for (const digit of digits) await Promise.all([page.keyboard.press(digit), page.waitForTimeout(385)]);
    keys += digits.length;
  }
  const frames = summarise(await framesSince(page, first));
  const keyFrames = Math.max(...(await page.evaluate<number[]>("keyFrames")));
  await page.close();
  return { ...frames, keyFrames };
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
  await page.waitForTimeout(5000);
  return summarise(await framesSince(page, 90).finally(() => page.close()));
}

async function benchCrowd([rig, baseline]: Rig[]): Promise<void> {
  const rounds = await repeat(CROWDS, async () => ({
    ours: await crowd(rig!),
    quest: await crowd(rig!, QUEST_CROWD),
    before: baseline && (await crowd(baseline)),
    control: await plainBoxes(rig!),
  }));
  const row = (what: string, of: (round: (typeof rounds)[number]) => number, unit: string, target?: string): void =>
    report(what, median(rounds.map(of)), unit, target);
  row("Control: script in a frame of 12 words in plain boxes", ({ control }) => control.meanMs, "ms");
  row(
    "Script in a crowded frame, over the control",
    ({ ours, control }) => ours.meanMs / control.meanMs,
    "times",
    "0.5",
  );
  row("The same at the 95th percentile", ({ ours, control }) => ours.slowMs / control.slowMs, "times");
  if (baseline)
    row(
      "Script in a crowded frame, over the baseline's",
      ({ ours, before }) => ours.meanMs / before!.meanMs,
      "times",
      "0.8",
    );
  row("Script in Quest's full field, over the crowd's", ({ ours, quest }) => quest.meanMs / ours.meanMs, "times", "1");
  row("The same at the 95th percentile", ({ ours, quest }) => quest.slowMs / ours.slowMs, "times", "1");
  if (baseline) {
    row("Quest's full field, over the baseline's crowd", ({ quest, before }) => quest.meanMs / before!.meanMs, "times");
    row("The same at the 95th percentile", ({ quest, before }) => quest.slowMs / before!.slowMs, "times");
  }
  row("Frame rate in the crowd", ({ ours }) => ours.perSecond, "a second", "60");
  row("Frames from a key to its letter, at worst", ({ ours }) => ours.keyFrames, "", "1");
}

export function benchPhone(): Promise<void> {
  return withBaseline(async (rigs) => {
    const rig = rigs[0]!;
    const sizes = await downloadSizes(rig.browser, rig.url);
    report("Gzipped before the menu is usable", sizes.menu / 1000, "KB", String(SIZE_BUDGETS.menu / 1000));
    for (const mode of ["quest", "campaign"] as const)
      report(
        `Gzipped before the first word (${mode})`,
        sizes[mode] / 1000,
        "KB",
        String(SIZE_BUDGETS.firstWord / 1000),
      );
    report("Gzipped for all that the worker stores at the first visit", sizes.offline / 1000, "KB");
    console.log(`  With the CPU slowed ${SLOWDOWN} times, at 240×320:`);
    await benchResume(rigs, await benchMenu(rigs));
    await benchCrowd(rigs);
  });
}
