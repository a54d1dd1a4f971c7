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

export function benchHunt(): Promise<void> {
  return withRig(async (rig) => {
    const page = await phonePage(rig);
    await page.addInitScript(`${TIME_FRAMES};${TIME_PROMPTS}`);
    const untilPrompt = async (index: number): Promise<void> => {
      while (!(await page.evaluate(`promptDelays.length > ${index}`))) await page.waitForTimeout(200);
    };
    await page.goto(rig.url);
    await page.getByText("Word Hunt").click();
    await slowDown(page, 4);
    await page.getByRole("button", { name: "Play" }).click();
    await repeat(5, async (round) => {
      await untilPrompt(round);
      while (
        !(await page.evaluate('document.querySelector("[data-targets] > li").getAttribute("aria-current") === "true"'))
      )
        await page.keyboard.press("#");
      await page.keyboard.press("Enter");
    });
    await untilPrompt(5);
    console.log("  With the CPU slowed 4 times, at 240×320:");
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
