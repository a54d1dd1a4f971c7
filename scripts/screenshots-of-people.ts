import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { botRun } from "./bot-run.ts";
import { fillClassroom, TEACHER_LOGIN } from "./harness/classroom.ts";
import { advance, holdFrames } from "./harness/frames.ts";
import { SCREENS } from "./harness/screens.ts";
import { finishedEntries, openWithStored } from "./harness/stored-data.ts";

const SMALL_PHONE = { ...SCREENS.touch, viewport: { width: 360, height: 520 }, deviceScaleFactor: 1 };
const LAPTOP = { viewport: { width: 960, height: 600 } };

async function save(page: Page, name: string, shown: string): Promise<void> {
  await page.locator(shown).first().waitFor({ state: "attached" });
  await page.waitForTimeout(500);
  await page.screenshot({ path: `docs/images/${name}.png`, animations: "disabled" });
}

/** The docs' pictures of a child's game, a lesson, a shared run and a class. */
export async function shootPeople(browser: Browser, url: string): Promise<void> {
  async function open(
    address: string,
    screen: BrowserContextOptions,
    stored: Parameters<typeof openWithStored>[2] = [],
  ): Promise<Page> {
    const page = await browser.newPage(screen);
    await holdFrames(page);
    await openWithStored(page, url, stored);
    await page.goto(`${url}/#/${address}`);
    return page;
  }

  const child = { id: "a", name: "", avatar: 0, options: { level: null, listId: null, mix: "find", timerSeconds: 20 } };
  const hunt = await open("hunt/mission", LAPTOP, [["hunt/child/a", { version: 1, ...child }]]);
  await hunt.getByRole("button", { name: "Play on" }).click();
  await advance(hunt, 3000);
  await save(hunt, "hunt", "canvas");

  const lesson = await open("learn/drill?letters=etaoinshr", LAPTOP);
  await lesson.keyboard.type((await lesson.locator("[data-targets] > li").first().getAttribute("data-word"))! + " ");
  await save(lesson, "learn", ".lesson-guide");

  const run = await botRun({ mode: "quest", keysPerSecond: 3, errorRate: 0.02 });
  const share = await open(`friends/share?run=${run.request.runId}`, SMALL_PHONE, await finishedEntries([run]));
  await save(share, "friends", "text=Beat this");

  const { id, pupils } = (await fillClassroom(url, 12, 4)).schoolClass;
  const teacher = await open(`teacher/class?id=${id}`, SCREENS.desktop);
  await teacher.getByLabel("Username", { exact: true }).fill(TEACHER_LOGIN.username);
  await teacher.getByLabel("Password", { exact: true }).fill(TEACHER_LOGIN.password);
  await teacher.keyboard.press("Enter");
  await save(teacher, "class-report", "text=Words missed most");
  await teacher.setViewportSize({ width: 1100, height: 520 });
  await teacher.goto(`${url}/#/teacher/cards?id=${id}`);
  await save(teacher, "class-cards", "text=Class code");
  const pupil = await open(pupils[1]!.link.split("#/")[1]!, SMALL_PHONE);
  await save(pupil, "class-pupil", "text=Spell: ");
  await Promise.all([hunt, lesson, share, teacher, pupil].map((page) => page.close()));
}
