import { beforeEach, expect, test } from "vitest";
import { rosterOf } from "../../../scripts/harness/classroom.ts";
import { PASSWORD } from "../../support/accounts.ts";
import { bodyOf, makeClass, makeTeacher, newDevice } from "../../support/classes.ts";
import { at, click, fill, heading, see, useScreens } from "../../support/screens.ts";

const app = useScreens();
let room, page;
beforeEach(async () => {
  room = await makeClass(app.server, await makeTeacher(app.server));
  page = await app.newPage({ screen: "desktop" });
  await page.goto(`${app.server.url}/#/teacher/class?id=${room.id}`);
  await fill(page, "Sign in", { Username: "teacher", Password: PASSWORD });
  await heading(page, "Room 4");
});

const paste = (text) => page.getByLabel("Pupils' names, one on each line").fill(text);
const open = (screen, more = "") => at(page, `teacher/${screen}?id=${room.id}${more}`);

test("an empty or oversize roster is refused with its cause, and the names stay to be mended", async () => {
  await open("add");
  await click(page, "Add pupils");
  await see(page, "No names were found");
  await paste(rosterOf(40).join("\n"));
  await click(page, "Add pupils");
  await see(page, "Leave out 2 names first.");
  await page.reload();
  expect(await page.getByLabel("Pupils' names, one on each line").inputValue()).toBe(rosterOf(40).join("\n"));
  await paste("Sam O'Neil\nSam O'Neil");
  await click(page, "Add pupils");
  await heading(page, "Cards");
  expect((await room.read()).pupils.map(({ name }) => name)).toEqual([
    "Ana López",
    "Ben Okoro",
    "Sam O'Neil",
    "Sam O'Neil",
  ]);
});

test("a pupil who takes over the teacher's computer, or opens a second tab, meets a lock", async () => {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await heading(tab, "Unlock");
  await at(page, "settings");
  await heading(page, "Settings");
  await open("cards");
  await fill(page, "Unlock", { Password: "a wrong guess" });
  await see(page, "not your present password");
  await fill(page, "Unlock", { Password: PASSWORD });
  await heading(page, "Cards");
});

test("the report shows a blocked pupil, and one press lets them in again", async () => {
  const [ana] = room.pupils;
  const wrong = { ...room.login(ana), pictures: [...ana.pictures].reverse().join("") };
  for (let tries = 0; tries < 6; tries++) await app.server.as(newDevice(), "POST", "/classes/pupil/session", wrong);
  await page.reload();
  await see(page, "Ana López is blocked");
  await click(page, "Lift the block");
  await expect.poll(async () => (await room.read()).pupils[0].isBlocked).toBe(false);
});

test("a screen of a pupil or a class that another teacher has removed says so", async () => {
  const [ana] = room.pupils;
  await bodyOf(room.call("DELETE", `/pupils/${ana.id}`));
  await open("pupil", `&pupil=${ana.id}`);
  await see(page, "That is no longer in the class.");
  await bodyOf(room.call("DELETE"));
  await open("pupils");
  await see(page, "It may have been deleted.");
});
