import { expect, test } from "vitest";
import { makeClass, makeTeacher } from "../../support/classes.ts";
import { answer, finishWork, nextTask } from "../../support/hunt.ts";
import { at, click, see, useScreens } from "../../support/screens.ts";

const app = useScreens();
const list = { id: "week", name: "Week 1", words: ["friend", "cat", "said"] };

/** A signed-in pupil's device, which has been given the work. */
async function openWork(activity) {
  const api = app.server;
  const room = await makeClass(api, await makeTeacher(api));
  const device = await room.signIn(room.pupils[0]);
  const page = await app.open({ screen: "desktop" }, [
    ["player", { version: 1, ...device }],
    ["hunt/work/w", { version: 1, id: "w", activity, list }],
  ]);
  await at(page, "hunt/mission?work=w");
  const sentRounds = async () =>
    (await api.as(device, "GET", "/synced")).body.entries
      .filter(({ kind }) => kind === "huntRound")
      .map(({ value }) => value);
  return { page, sentRounds };
}

test("a pupil spells a list across a reload, and the server gets each misspelling", async () => {
  const { page, sentRounds } = await openWork("spell");
  await click(page, "Play on");
  const first = await nextTask(page);
  await answer(page, first, "zed");
  await expect.poll(sentRounds).toHaveLength(1);
  await page.reload();
  await click(page, "Play on");
  await finishWork(page);
  await see(page, "3 of 3");
  await expect.poll(async () => (await sentRounds()).filter(({ endsWord }) => endsWord)).toHaveLength(3);
  expect((await sentRounds()).filter(({ result }) => result !== "hit")).toMatchObject([
    { word: first.word, picked: "zed", activity: "spell", workId: "w", listId: "week" },
  ]);
});
