import { expect, test } from "vitest";
import { botRun } from "../../scripts/bot-run.ts";
import { readStored } from "../../scripts/harness/stored-data.ts";
import { takeLesson } from "../support/lessons.ts";
import { editRecord, finishedEntries, runScoring } from "../support/runs.ts";
import {
  at,
  choose,
  click,
  fill,
  go,
  heading,
  press,
  see,
  settledResult,
  targets,
  useScreens,
} from "../support/screens.ts";

const app = useScreens();

test("a keypad beginner is placed, passes the first keys by following the guide, and finds the next open", async () => {
  const page = await app.open();
  await choose(page, "Learn");
  await choose(page, "Placement");
  await see(page, "Our English keypad");
  await takeLesson(page, { isOnKeypad: true, msPerKey: 2000 });
  await see(page, "The course starts with the first keys.");
  await go(page, "1", "Keys: 3 6");
  expect((await takeLesson(page, { isOnKeypad: true })).join("")).toMatch(/^[defmno]+$/);
  await see(page, "Passed. The next step is open.");
  await go(page, "0", "Learn");
  await see(page, "Keys: 3 6, 3 of 3 stars");
  await go(page, "1", "Keys: 7");
});

test("a result offers the course to a slow player, and a drill of their letters to a quick one", async () => {
  const slow = await botRun({ keysPerSecond: 0.4 });
  const quick = await runScoring(9000, "ann", { errorRate: 0.05 });
  const asDigits = await runScoring(9000, "bob", { errorRate: 0.05 });
  asDigits.request = editRecord(asDigits.request, (record) => (record.controls = "letters"));
  const page = await app.open({}, await finishedEntries([slow, quick, asDigits]));
  await at(page, `result?run=${slow.request.runId}`);
  await see(page, "The course builds speed");
  // Letter keys that were recorded as digits say nothing of any letter.
  await at(page, `result?run=${asDigits.request.runId}`);
  await see(page, "Drill missed words");
  await at(page, `result?run=${quick.request.runId}`);
  await see(page, "These letters slowed you most.");
  await at(page, "learn/drill?letters=kv");
  await heading(page, "Drill: k v");
  expect((await targets(page)).map(({ word }) => word).join("")).toMatch(/[kv]/);
});

test("with the words in Spanish, what was missed in the English campaign is drilled in English", async () => {
  const run = await runScoring(9000, "ann", { errorRate: 0.05 });
  const page = await app.open({}, [...(await finishedEntries([run])), ["settings", { wordLanguage: "es" }]]);
  await at(page, `result?run=${run.request.runId}`);
  await settledResult(page);
  await click(page, "Drill: ");
  await see(page, "Our English keypad");
  await at(page, "learn/drill?letters=kv");
  await see(page, /Our Español keypad/);
});

test("a text is taken up to 100 KB, with what cannot be typed named, and is typed in order", async () => {
  const page = await app.open();
  const open = (text) =>
    page
      .getByLabel("File to import")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await at(page, "learn/text");
  await heading(page, "Your own text");
  await open("a".repeat(102_401));
  await see(page, "over the limit of 100 KB");
  await open("%PDF-1.4");
  await see(page, "This is a PDF");
  expect(await readStored(page, "learn/")).toEqual({});
  await open("good 52% home ".padEnd(102_400, "time "));
  await see(page, "and so leave out: %");
  await click(page, "Type this text");
  const typed = await takeLesson(page, { isOnKeypad: true });
  expect(typed.slice(0, 3)).toEqual(["good", "52", "home"]);
  await at(page, "learn/text");
  await see(page, `Word ${typed.length + 1} of`);
});

test("a target that is set is asked for, and follows the account with the lessons", async () => {
  const page = await app.open();
  await at(page, "learn/options?of=target");
  await choose(page, "100 WPM");
  await heading(page, "T9 WIZARD");
  await choose(page, "Learn");
  await heading(page, "Learn");
  await go(page, "*", /Map/);
  await press(page, "Enter");
  await takeLesson(page, { isOnKeypad: true });
  await see(page, "The speed to reach was 100 WPM.");
  const login = { Username: "ann", Password: "correct horse battery" };
  await at(page, "account/new");
  await fill(page, "Create account", login);
  await see(page, "The account has 1 of");
  await expect.poll(() => app.server.count("synced")).toBe(1);

  const other = await app.open();
  await at(other, "account/sign-in");
  await fill(other, "Sign in", login);
  await see(other, "Signed in as ann");
  await at(other, "learn");
  await see(other, "Keys: 3 6 To pass: 100 WPM");
});

test("a stored practice run opens and replays", async () => {
  const run = await botRun({ mode: "practice" });
  const page = await app.open({}, await finishedEntries([run]));
  await at(page, `history/run?run=${run.request.runId}`);
  await heading(page, /^Practice: /);
  await go(page, "*", "Replay");
});
