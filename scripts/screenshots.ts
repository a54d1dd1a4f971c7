import { mkdirSync } from "node:fs";
import type { BrowserContextOptions, Page } from "playwright-core";
import type { QuestState } from "../src/core/quest/state.ts";
import { filmQuest } from "./animation.ts";
import { storeBanner, toPng } from "./art/pictures.ts";
import { botRun } from "./bot-run.ts";
import { launchChromium, SCREENS } from "./harness/browser.ts";
import { advance, holdFrames } from "./harness/frames.ts";
import { nextTarget, typeWord } from "./harness/playing.ts";
import { scratchFolder, spawnServer } from "./harness/server-process.ts";
import { interruptedRun, openWithStored } from "./harness/stored-data.ts";
import { shootPeople } from "./screenshots-of-people.ts";

const STORE_SCREEN = { viewport: { width: 240, height: 320 } };
const README_SCREEN = { ...SCREENS.keypad, deviceScaleFactor: 2 };

type Moment = (state: QuestState) => boolean;
const hasFallen = (state: QuestState, units: number): boolean => state.targets.some(({ y }) => y > units * 1000);
const kindsOn = ({ targets }: QuestState): number => new Set(targets.map(({ breed }) => breed)).size;

const MOMENTS = {
  caves: (state) => state.stage.world === 2 && kindsOn(state) >= 3 && hasFallen(state, 130),
  cards: (state) => state.isDrafting && state.choice === "spells" && state.stage.world === 2,
  crowd: (state) =>
    state.stage.world === 4 && state.targets.length >= 9 && kindsOn(state) >= 3 && hasFallen(state, 150),
  boss: (state) => state.fight?.id === "cinderwing" && state.fight.spoken === 3 && (state.lock?.typed ?? 0) > 8,
} satisfies Record<string, Moment>;

const server = await spawnServer({ DATA_DIR: scratchFolder(), PUBLIC_URL: "https://t9.example.org" });
const browser = await launchChromium();

/** The first of the bot's runs that reaches the moment. */
async function runUntil(until: Moment): ReturnType<typeof botRun> {
  for (let player = 0; ; player++) {
    const run = await botRun({
      mode: "quest",
      keysPerSecond: 3,
      errorRate: 0.02,
      player: String(player),
      choices: { level: 12 },
      until,
    });
    if (run.result.outcome === null) return run;
  }
}

async function stage(page: Page, moment: Moment): Promise<void> {
  await holdFrames(page);
  await openWithStored(page, server.url, interruptedRun(await runUntil(moment)));
  // The later worlds are fetched and painted while the run is paused.
  await page.waitForTimeout(1500);
  await page.getByText("Resume").click();
  await page.locator("[data-targets] > li").first().waitFor({ state: "attached" });
  if (moment === MOMENTS.crowd) await typeWord(page).then(() => advance(page, 170, 33));
  await page.keyboard.press((await nextTarget(page)).digits[0]!);
  await advance(page, 50);
}

async function shoot(path: string, screen: BrowserContextOptions, moment?: Moment): Promise<void> {
  const page = await browser.newPage(screen);
  if (moment) await stage(page, moment);
  else await page.goto(server.url, { waitUntil: "networkidle" });
  await page.screenshot({ path, animations: "disabled" });
  await page.close();
}

async function shootMode(name: string, buttons: string[], ms: number, typed = ""): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 960, height: 600 } });
  await holdFrames(page);
  await page.goto(server.url);
  for (const button of buttons) await page.getByRole("button", { name: button }).click();
  await page.locator("canvas").waitFor();
  await advance(page, ms);
  const words = (await page.locator(".page").allTextContents()).join().slice(0, 30);
  if (typed) await page.keyboard.type(words + typed);
  // Night Ward's blackout runs on the wall clock.
  await page.waitForTimeout(900);
  await page.screenshot({ path: `docs/images/${name}.png` });
  await page.close();
}

try {
  for (const folder of ["docs/images", "docs/store", "public/screenshots"]) mkdirSync(folder, { recursive: true });
  await filmQuest(browser, server.url, "docs/images/play.gif");
  await shoot("docs/images/menu.png", README_SCREEN);
  for (const name of ["crowd", "cards", "boss"] as const)
    await shoot(`docs/images/${name}.png`, README_SCREEN, MOMENTS[name]);
  await shootPeople(browser, server.url);
  await shootMode("ward", ["Night Ward", "go in", "Tonight", "to begin", "for page 1"], 40_000, "x");
  await shoot("docs/store/screenshot-1.png", STORE_SCREEN);
  for (const [index, moment] of Object.values(MOMENTS).entries())
    await shoot(`docs/store/screenshot-${index + 2}.png`, STORE_SCREEN, moment);
  await shoot("public/screenshots/touch.png", SCREENS.touch, MOMENTS.caves);
  await shoot("public/screenshots/desktop.png", SCREENS.desktop, MOMENTS.boss);

  // The store wants a JPEG, and the browser is the encoder at hand.
  const page = await browser.newPage({ viewport: { width: 240, height: 130 } });
  await page.goto(`data:image/png;base64,${Buffer.from(toPng(storeBanner())).toString("base64")}`);
  await page.screenshot({ path: "docs/store/banner.jpg", quality: 97 });
} finally {
  await browser.close();
  await server.stop();
}
