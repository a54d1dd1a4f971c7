import type { PlayedRound } from "../../src/core/hunt/round.ts";
import { wordsUpToLevel } from "../../src/core/hunt/vocabulary.ts";
import { CHILD_PREFIX, roundsPrefix } from "../../src/modes/hunt/stored/keys.ts";
import type { Child } from "../../src/modes/hunt/stored/types.ts";
import type { Entry } from "../../src/storage/store.ts";
import { entriesOf, openWithStored } from "../harness/stored-data.ts";
import { mean, repeat, report } from "./measure.ts";
import { framesSince, phonePage, slowDown, TIME_FRAMES, withRig } from "./rig.ts";

/** From the start of the frame that deals a round to the start of its recording. */
const TIME_PROMPTS = `(() => {
  window.promptDelays = [];
  const [deals, prompts] = [[], []];
  const note = (list, time) => {
    list.push(time);
    promptDelays = prompts.slice(0, deals.length).map((startedAt, round) => startedAt - deals[round]);
  };
  new MutationObserver(() => {
    if (document.querySelector("[data-round='" + (deals.length + 1) + "'] > li")) note(deals, frameLog.at(-1).time);
  }).observe(document, { childList: true, subtree: true });
  const decode = AudioContext.prototype.decodeAudioData;
  AudioContext.prototype.decodeAudioData = function (bytes) {
    return decode.call(this, bytes).then((buffer) => Object.assign(buffer, { isSpeech: true }));
  };
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () {
    if (this.buffer.isSpeech) note(prompts, performance.now());
    start.call(this);
  };
})()`;

/** About a year of a mission a day. */
const ROUNDS_PLAYED = 3600;

/** A child who is on the top step, with 15 vehicles to pan over. */
function longCareer(): Entry[] {
  const words = wordsUpToLevel(Infinity);
  const options = { level: null, listId: null, mix: "find", timerSeconds: 20, showsCard: null } as const;
  const flags = { hasFullMap: false, showsPoints: false, floorsAtZero: false };
  const child: Child = { id: "bench", name: "Reader", avatar: 0, options: { ...options, ...flags } };
  return entriesOf((write) => {
    write.put(CHILD_PREFIX + child.id, child);
    for (let index = 0; index < ROUNDS_PLAYED; index++) {
      const word = words[index % words.length]!;
      const hit = { word, picked: word, result: "hit", points: 100, floorsAtZero: true, isHelped: false } as const;
      const round: PlayedRound = {
        ...hit,
        id: `${index}`,
        atMs: index,
        day: "2026-01-01",
        patrol: 0,
        place: index % 10,
      };
      write.put(roundsPrefix(child.id) + round.id, round);
    }
  });
}

export function benchHunt(): Promise<void> {
  return withRig(async (rig) => {
    const page = await phonePage(rig);
    await page.addInitScript(`${TIME_FRAMES};${TIME_PROMPTS}`);
    const untilPrompt = async (index: number): Promise<void> => {
      while (!(await page.evaluate(`promptDelays.length > ${index}`))) await page.waitForTimeout(200);
    };
    const timeTo = async (button: string, selector: string): Promise<number> => {
      const startMs = performance.now();
      await page.getByRole("button", { name: button }).dispatchEvent("click");
      await page.locator(selector).first().waitFor({ state: "attached" });
      return performance.now() - startMs;
    };
    await openWithStored(page, rig.url, longCareer());
    await page.getByText("Word Hunt").click();
    await page.locator("progress").waitFor();
    await page.locator("progress").waitFor({ state: "detached" });
    await page.keyboard.press("Escape");
    await slowDown(page, 4);
    const homeMs = await timeTo("Word Hunt", ".islands");
    const missionMs = await timeTo("Play", "[data-targets] > li");
    await repeat(5, async (round) => {
      await untilPrompt(round);
      const target = page.locator("[data-targets] > li").first();
      while ((await target.getAttribute("aria-current")) !== "true") await page.keyboard.press("#");
      await page.keyboard.press("Enter");
    });
    await untilPrompt(5);
    console.log("  With the CPU slowed 4 times, at 240×320:");
    report(`From the menu to the map of patrols, after ${ROUNDS_PLAYED} rounds`, homeMs, "ms");
    report("From Play to the first round", missionMs, "ms");
    report(
      "From a round's start to its prompt, worst of 6",
      Math.max(...(await page.evaluate<number[]>("promptDelays"))),
      "ms",
      "100",
    );

    const first = await page.evaluate<number>("frameLog.length");
    await page.mouse.move(120, 160);
    await page.mouse.down();
    await repeat(300, (step) => page.mouse.move(120 + 110 * Math.sin(step / 15), 170 + 120 * Math.sin(step / 23)));
    const { times, perSecond } = await framesSince(page, first);
    report("Frame rate while panning", perSecond, "a second", "60");
    report("Script in a frame while panning, mean", mean(times), "ms");
  });
}
