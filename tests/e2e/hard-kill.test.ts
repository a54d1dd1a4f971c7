import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { SCREENS, shellLaunchOptions } from "../../scripts/harness/browser.ts";
import { advance, holdFrames } from "../../scripts/harness/frames.ts";
import { digitsOf, shownScore } from "../../scripts/harness/playing.ts";
import { scratchFolder } from "../../scripts/harness/server-process.ts";
import { interruptedRun, openWithStored, readStored } from "../../scripts/harness/stored-data.ts";
import { between, openStream } from "../../src/core/engine/random.ts";
import { go, heading, midRun, retire, targets } from "../support/app.ts";
import { serveOnAnyDatabase } from "../support/servers.ts";

const server = await serveOnAnyDatabase({ RATE_LIMIT_SCALE: "10" });
afterAll(() => server.stop());

const random = openStream("hard kill", "points");
const profile = scratchFolder();
const KILLS_PER_RUN = process.env.THOROUGH ? 20 : 4;
const STARTS = [
  (state) => state.stage.wave === 4 && state.lock,
  (state) => state.stage.wave === 7 && state.bannerTicks > 0,
  (state) => state.stage.kind === "boss" && state.stage.world === 1 && state.bannerTicks === 1,
  (state) => state.stage.world === 5 && state.lock,
  (state) => state.stage.kind === "boss" && state.stage.world === 4 && state.lock,
];

async function launch() {
  const context = await chromium.launchPersistentContext(profile, { ...shellLaunchOptions(), ...SCREENS.keypad });
  await context.addInitScript("delete Navigator.prototype.serviceWorker");
  await holdFrames(context);
  return context;
}

/** SIGKILL for every process of the browser that this test launched. Returns a new one on the same profile. */
async function killBrowser(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const gone = context.waitForEvent("close");
  // Playwright starts it in a process group of its own, which a wrapper script may lead.
  const { id } = processInfo.find(({ type }) => type === "browser");
  process.kill(-Number(execFileSync("ps", ["-o", "pgid=", "-p", String(id)])), "SIGKILL");
  await gone;
  return launch();
}

async function crashPage(context, page) {
  const session = await context.newCDPSession(page);
  const crashed = page.waitForEvent("crash");
  session.send("Page.crash").catch(() => {});
  await crashed;
  page.close().catch(() => {});
}

async function playFor(page, ticks) {
  const [target] = await targets(page);
  for (const digit of target ? digitsOf(target.word).slice(target.typed, target.typed + between(random, 1, 4)) : [])
    await page.keyboard.press(digit);
  await advance(page, ticks * 33);
}

test(
  `killed at ${STARTS.length * KILLS_PER_RUN} seeded points, a run reopens paused at most 1 s back, and verifies with the score shown`,
  { timeout: 600_000 },
  async () => {
    let context = await launch();
    for (const [index, until] of STARTS.entries()) {
      const run = await midRun({ run: String(index), until });
      const { player, runId } = run.request;
      let page = await context.newPage();
      await openWithStored(page, server.url, interruptedRun(run));
      await heading(page, "PAUSED");
      let { ticks } = run.result;

      for (let point = 1; point <= KILLS_PER_RUN; point++) {
        const [early, late] = [between(random, 0, 20), between(random, 1, 15)];
        await go(page, "1", "Campaign");
        await playFor(page, early);
        // Game time here outruns the disk, so the first part's writes get to land. The second part's are cut short.
        await expect
          .poll(async () => (await readStored(page, "current/campaign/progress"))["current/campaign/progress"].ticks)
          .toBeGreaterThan(ticks + early - 15);
        await playFor(page, late);
        if (point % 10 === 4) context = await killBrowser(context);
        else await crashPage(context, page);

        page = await context.newPage();
        await page.goto(server.url);
        await heading(page, "PAUSED");
        const score = await shownScore(page);
        // Pausing sends the record to the server, which replays it.
        await server.as(player, "DELETE", `/saves/campaign?runId=${runId}`);
        const verified = page.waitForResponse((response) => response.request().method() === "PUT" && response.ok());
        await go(page, "1", "Campaign");
        await go(page, "1", "PAUSED");
        const answer = await (await verified).json();
        expect(answer.score).toBe(score);
        expect((ticks + early + late - answer.ticks) * 33).toBeLessThanOrEqual(1000);
        ({ ticks } = answer);
      }

      await retire(page);
      const score = await shownScore(page);
      await expect.poll(() => server.db.query("select score from runs where id = $1", [runId])).toEqual([{ score }]);
      await page.close();
    }
    await context.close();
  },
);
