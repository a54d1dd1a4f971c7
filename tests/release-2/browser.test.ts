import { expect, test } from "vitest";
import { advance, holdFrames } from "../../scripts/harness/frames.ts";
import { shownScore } from "../../scripts/harness/playing.ts";
import { openWithStored } from "../../scripts/harness/stored-data.ts";
import { numberText } from "../../src/platform/messages.ts";
import { go, heading, openHistory, press, relaunch, see, targets, untilTarget, useApp } from "../support/app.ts";
import { passGate } from "../support/hunt.ts";
import { expected, fixture, NOW_MS, restoredDatabase, serveOn } from "./fixtures.ts";

const app = useApp();
const { players, runs, unfinished } = expected;

test("a player of release 2 opens the update offline, finds everything, and plays on with letter keys", async () => {
  const server = await serveOn(restoredDatabase());
  const page = await app.newPage({ screen: "desktop", realTime: true, timezoneId: "UTC" });
  // Playwright's clock replaces requestAnimationFrame, so frames are held after it.
  await page.clock.setFixedTime(NOW_MS);
  await holdFrames(page);
  await page.route("**/api/**", (route) => route.abort());
  // The voice pack's bytes are not in the fixture.
  await openWithStored(
    page,
    server.url,
    fixture("indexeddb.json").filter(([key]) => key !== "hunt/voice"),
  );
  await see(page, "4 runs waiting to send");
  const continues = page.getByRole("button", { name: /^Continue/ });
  await expect.poll(() => continues.count()).toBe(Object.keys(unfinished).length);

  await openHistory(page);
  const rows = expected.history.map((row) => {
    const [, title, status = "", score] = /^(\D+?)(?: ★)? [\d-]+ [\d:]+ (Waiting|Sent|Refused)?.*?(\d+)$/.exec(row);
    return expect.stringMatching(new RegExp(`^${title}.*${status}.*\\s${numberText(Number(score))}\\b`, "s"));
  });
  await expect.poll(() => page.getByRole("listitem").allInnerTexts()).toEqual(rows);

  await relaunch(page);
  await continues.filter({ hasText: "Night Ward" }).click();
  await passGate(page);
  await heading(page, "PAUSED");

  await page.unroute("**/api/**");
  await go(page, "0", "T9 WIZARD");
  await relaunch(page);
  await continues.filter({ hasText: "Quest" }).click();
  await heading(page, "PAUSED");
  await go(page, "1", "Quest");
  expect(await shownScore(page)).toBe(unfinished.quest.score);
  await advance(page, 3300);
  await untilTarget(page);
  const [{ word, typed }] = await targets(page);
  await press(page, ...word.slice(typed).toLowerCase());
  await expect.poll(() => shownScore(page)).toBeGreaterThan(unfinished.quest.score);
  const score = await shownScore(page);
  await go(page, "1", "PAUSED");

  const own = async (path) => (await server.as(players.ann, "GET", path)).body;
  await expect.poll(() => own("/saves/quest")).toMatchObject({ runId: unfinished.quest.runId, score });
  await expect.poll(() => own(`/runs/${runs.waitingQuest}`)).toHaveProperty("record");
  await expect.poll(() => own("/me")).toMatchObject({ username: "ann", name: "Annie" });
});
