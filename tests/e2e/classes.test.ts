import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fillClassroom, rosterOf, TEACHER_LOGIN } from "../../scripts/harness/classroom.ts";
import { advance } from "../../scripts/harness/frames.ts";
import { at, click, fill, heading, press, see, useApp } from "../support/app.ts";
import { audit } from "../support/audit.ts";
import { enterPictures } from "../support/classes.ts";
import { answer, finishWork, nextTask } from "../support/hunt.ts";

const app = useApp();

const cellsOf = (page, table) =>
  page
    .locator(`[data-table=${table}] tbody tr`)
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));

/** What the printed cards say. */
async function pupilsByName() {
  const rows = await app.server.db.query(`select name, first_name as "firstName", pictures, card from pupils`);
  return Object.fromEntries(rows.map((row) => [row.firstName, row]));
}

async function spellAndLeave(page, pupil, misspellings) {
  await enterPictures(page, pupil);
  await see(page, "0 of 3");
  await press(page, "1");
  await finishWork(page, misspellings);
  await click(page, "Back to my work");
  await see(page, "Done!");
  await click(page, "I'm done");
}

/** The voice pack is the last thing that a pupil's home fetches ahead. */
const voiceIsFetched = (page) =>
  page.waitForResponse(async (response) => {
    const [, last, size] = /-(\d+)\/(\d+)/.exec(response.headers()["content-range"]) ?? [];
    return response.url().includes("/voice/pack.mp3") && Number(last) + 1 === Number(size);
  });

test("a teacher sets a list, four pupils spell it on a shared computer and an offline phone, and the report is exact", async () => {
  const teacher = await app.newPage({ screen: "desktop" });
  await teacher.goto(app.server.url);
  const type = (label, text) => () => teacher.getByLabel(label, { exact: true }).fill(text);
  const choose = (name) => () => teacher.getByRole("button", { name }).first().click();
  const actions = [
    choose("Friends and class"),
    choose(/^(1 ?)?Class$/),
    choose("I am a teacher"),
    type("Username", "ms.okoro"),
    type("Password", "chalk and talk"),
    () => press(teacher, "Enter"),
    choose("New class"),
    type("Pupils' names, one on each line", rosterOf(28).join("\n")),
    choose("Make the class"),
    choose("Set work"),
    type("Words, one on each line", "because\nfriend\nsaid"),
    choose("Set the work"),
  ];
  for (const act of actions) await act();
  expect(actions.length).toBeLessThan(15);
  await see(teacher, "0 of 28 done");
  const code = /\d[\d\s]+\d/.exec(await teacher.getByRole("button", { name: "Cards" }).textContent())[0];
  const { Ada, Ben, Chloe, Dev } = await pupilsByName();

  const computer = await app.newPage({ screen: "desktop" });
  await computer.goto(`${app.server.url}/#/class`);
  await computer.getByLabel("The class's code").fill(code);
  await press(computer, "Enter");
  await spellAndLeave(computer, Ada, { because: ["becos"] });
  await spellAndLeave(computer, Ben, { because: ["becuase"], friend: ["frend"] });
  await enterPictures(computer, Chloe);
  await see(computer, "0 of 3");
  await press(computer, "1");
  const first = await nextTask(computer);
  await answer(computer, first, "zzz");
  await advance(computer, 330);

  const phone = await app.newPage({ screen: "touch", serviceWorkers: "allow" });
  const isFetched = voiceIsFetched(phone);
  await phone.goto(`${app.server.url}/#/class?card=${Dev.card}`);
  await heading(phone, "Dev");
  await isFetched;
  await phone.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await phone.context().setOffline(true);
  await phone.reload();
  await click(phone, "Spell: ");
  await finishWork(phone, { because: ["bicoz"] });
  await click(phone, "Back to my work");
  await see(phone, "Your work is saved here");
  await see(teacher, "2 of 28 done");
  await phone.context().setOffline(false);

  await see(teacher, "3 of 28 done");
  const line = (kind) => teacher.locator(`[data-line=${kind}]`).textContent();
  expect(await line("done")).toBe(`Done: ${Ada.name}, ${Ben.name}, ${Dev.name}`);
  expect(await line("begun")).toBe(`Begun: ${Chloe.name}`);
  expect(await line("missed")).toBe(`Missed most: because (${first.word === "because" ? 4 : 3} pupils)`);

  await click(teacher, /^Spell: /);
  await teacher.locator("[data-column=misses]").first().waitFor();
  const misspellings = (await cellsOf(teacher, "pupils"))
    .filter((row) => row[3] !== "–")
    .map((row) => [row[0], row[3]]);
  expect(misspellings.map(([name, text]) => [name, text.split(", ").sort()])).toEqual([
    [Ada.name, ["becos (because)"]],
    [Ben.name, ["becuase (because)", "frend (friend)"]],
    [Chloe.name, [`zzz (${first.word})`]],
    [Dev.name, ["bicoz (because)"]],
  ]);
  const [download] = await Promise.all([teacher.waitForEvent("download"), click(teacher, "Export CSV")]);
  const rows = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\r\n");
  expect(rows).toHaveLength(29);
  expect(rows[1]).toBe(`${Ada.name},Done,,becos (because),`);
});

test("a teacher's and a pupil's screens fit every size, and a race that the teacher opens finds the pupil", async () => {
  const { id, link, pupils } = (await fillClassroom(app.server.url, 4, 2)).schoolClass;
  const [teacher, pupil] = [await app.newPage({ screen: "desktop" }), await app.newPage({ screen: "touch" })];
  await teacher.goto(`${app.server.url}/#/teacher/class?id=${id}`);
  await fill(teacher, "Sign in", { Username: TEACHER_LOGIN.username, Password: TEACHER_LOGIN.password });
  for (const [screen, sign] of [
    ["set", "Spell a list"],
    ["cards", "Class code"],
    ["settings", "Add a teacher"],
    ["class", "Words missed most"],
  ]) {
    await at(teacher, `teacher/${screen}?id=${id}`);
    await see(teacher, sign);
    await audit(teacher, `teacher-${screen}`);
  }

  await pupil.goto(`${app.server.url}/#${link.split("#")[1]}`);
  await see(pupil, "Ben");
  await audit(pupil, "pupil-names");
  await click(pupil, "Ada");
  await heading(pupil, "Ada");
  await audit(pupil, "pupil-pictures");
  for (const key of pupils[0].pictures)
    await pupil
      .locator(".pad button")
      .nth(key - 1)
      .tap();
  await see(pupil, "Spell: Week 2");
  await audit(pupil, "pupil-home");

  await click(pupil, "Class race");
  await see(pupil, "Waiting for your teacher");
  await click(teacher, "Class race");
  await click(teacher, /^Week 2/);
  await see(teacher, "1 pupil is here");
  await audit(teacher, "class-race");
});
