import { beforeEach, describe, expect, test } from "vitest";
import { daysAfter } from "../../../src/protocol/class-progress.ts";
import { localDay } from "../../../src/storage/calendar.ts";
import { bodyOf, enterPictures, makeClass, makeTeacher } from "../../support/classes.ts";
import { answer, finishWork, nextTask } from "../../support/hunt.ts";
import { takeLesson } from "../../support/lessons.ts";
import { at, click, fill, heading, killWord, press, retire, see, useScreens } from "../../support/screens.ts";

const app = useScreens();
const today = localDay(Date.now());
let room, ana, ben;
beforeEach(async () => {
  room = await makeClass(app.server, await makeTeacher(app.server));
  [ana, ben] = room.pupils;
});

const setWork = (work) => room.setWork({ fromDay: today, dueDay: today, ...work });
const setSpelling = async (words, more) => setWork({ kind: "spell", listId: await room.addList(words), ...more });
const roundsOnServer = async () => (await app.server.db.query("select from synced where kind = 'huntRound'")).length;
const buttons = (page) => page.getByRole("button").evaluateAll((all) => all.map((each) => each.textContent).join("|"));

async function openAt(link, screen = "desktop") {
  const page = await app.newPage({ screen });
  await page.goto(`${app.server.url}/#${link.split("#")[1]}`);
  return page;
}

async function openAs(pupil) {
  const page = await openAt(pupil.link);
  await heading(page, pupil.firstName);
  return page;
}

/** As a page does on coming back into view. */
const reconnect = (page) => page.context().setOffline(false);

test("the code is typed once, and pupils take turns by keypad with nothing of each other's", async () => {
  await setSpelling(["said"]);
  const page = await openAt("#/class", "keypad");
  await fill(page, "Class", { "The class's code": "000 000 000" });
  await see(page, "No class has this code");
  await fill(page, "Class", { "The class's code": room.code });
  await enterPictures(page, ana, [...ana.pictures].reverse().join(""));
  await see(page, "Those are not your pictures");
  await press(page, ...ana.pictures);
  await see(page, "For today · 0 of 1");
  await press(page, "1");
  await finishWork(page);
  await click(page, "Back to my work");
  await see(page, "Done!");

  // A new window is nobody's, even while a pupil is signed in.
  const tab = await page.context().newPage();
  await tab.goto(app.server.url);
  await enterPictures(tab, ben);
  await see(tab, "For today · 0 of 1");
  await heading(page, "Who are you?");
  await press(tab, "#");
  await heading(tab, "Who are you?");
  await at(tab, "people");
  await heading(tab, "Who is playing?");
  expect(await buttons(tab)).not.toMatch(/Ana|Ben|pupil:/);
});

test("a pupil opens only what the class allows, and a run reaches the teacher but no board", async () => {
  await room.call("PUT", "", { games: ["campaign"] });
  const page = await openAs(ana);
  expect(page.url()).not.toContain("card");
  for (const address of [
    "ward",
    "play?mode=ward",
    "hunt",
    "play?mode=sprint",
    "leaderboard",
    "friends",
    "files",
    "account",
  ]) {
    await at(page, "settings");
    await heading(page, "Settings");
    await at(page, address);
    await see(page, "That is not open to your class.");
  }
  await click(page, "Campaign");
  await killWord(page);
  await press(page, "Escape");
  await retire(page);
  expect(await buttons(page)).not.toMatch(/Share|lesson/);
  await press(page, "1");
  await heading(page, "Ana");
  await expect.poll(() => app.server.count("history")).toBe(1);
});

test("a class's list is typed in Learn, though Learn itself is not allowed", async () => {
  await room.call("PUT", "", { games: [] });
  await setWork({ kind: "type", listId: await room.addList(["said", "were"]) });
  const page = await openAs(ana);
  await click(page, "Type: Week 1");
  await takeLesson(page);
  await press(page, "0");
  await see(page, "Done!");
});

test("offline, a known pupil signs in and does late work, which arrives once someone else is playing", async () => {
  const yesterday = daysAfter(today, -1);
  await setSpelling(["said"], { fromDay: yesterday, dueDay: yesterday });
  const page = await openAs(ana);
  await click(page, "I'm done");
  await see(page, "Ben");
  await page.context().setOffline(true);
  await enterPictures(page, ben);
  await see(page, "needs a connection to let you in");
  await press(page, "0");
  await enterPictures(page, ana);
  await click(page, `It was for ${yesterday}`);
  await finishWork(page);
  await click(page, "Back to my work");
  for (const text of ["Done, after its day", "Your work is saved here"]) await see(page, text);
  await click(page, "I'm done");
  await heading(page, "Who are you?");
  expect(await roundsOnServer()).toBe(0);
  await reconnect(page);
  await expect.poll(roundsOnServer).toBeGreaterThan(0);
});

test("an idle pupil's next press, or a reload, belongs to nobody", async () => {
  const page = await openAs(ana);
  for (const wake of [() => press(page, "1"), () => page.reload()]) {
    await see(page, "No work for today");
    await page.evaluate(() => sessionStorage.setItem("t9-wizard/activeAtMs", String(Date.now() - 301_000)));
    await wake();
    await enterPictures(page, ana);
  }
});

describe("while a pupil is playing", () => {
  let page;
  beforeEach(async () => {
    await setSpelling(["said", "were"]);
    page = await openAs(ana);
    await click(page, "Spell: Week 1");
  });

  test("their list is deleted: the work is kept, and the home says why it has gone", async () => {
    await bodyOf(room.call("DELETE", `/lists/${(await room.read()).lists[0].id}`));
    await answer(page, await nextTask(page));
    await expect.poll(roundsOnServer).toBe(1);
    await at(page, "class");
    await reconnect(page);
    await see(page, "Your teacher has taken this list away.");
  });

  test("they are removed: the device says so, and keeps and sends nothing of them", async () => {
    const task = await nextTask(page);
    await bodyOf(room.call("DELETE", `/pupils/${ana.id}`));
    await answer(page, task);
    await see(page, "Your teacher has removed you");
    await expect.poll(() => buttons(page)).not.toMatch(/Ana/);
    expect(await roundsOnServer()).toBe(0);
  });

  test("their card is renewed: what they did arrives, and only the new pictures let them in", async () => {
    const task = await nextTask(page);
    await page.context().setOffline(true);
    await answer(page, task);
    const [renewed] = (await bodyOf(room.call("POST", `/pupils/${ana.id}/reset`))).pupils;
    await reconnect(page);
    await see(page, "Your teacher has made you a new card");
    await expect.poll(roundsOnServer).toBe(1);
    await enterPictures(page, renewed);
    await page.locator("[data-task=begun]").waitFor();
  });
});
