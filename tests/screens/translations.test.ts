import { expect, test } from "vitest";
import { botPlayer, botRun } from "../../scripts/bot-run.ts";
import { finishedEntries } from "../../scripts/harness/stored-data.ts";
import { translationsOf } from "../../scripts/messages/compile.ts";
import { choose, click, heading, press, see, useScreens } from "../support/screens.ts";
import { runScoring } from "../support/runs.ts";

const app = useScreens();

test("what the server words in English is translated, and an example follows the run's words", async () => {
  const russian = translationsOf("ru");
  const { request } = await runScoring(1500, "bob");
  await app.server.submit(request);
  const idle = await botRun({
    mode: "quest",
    player: "ann",
    choices: { language: "es" },
    until: () => true,
    retire: true,
  });
  const page = await app.open({}, [
    ...(await finishedEntries([idle])),
    ["player", { ...botPlayer("ann"), version: 1 }],
    ["settings", { menuLanguage: "ru" }],
  ]);
  const visit = (address) => page.goto(`${app.server.url}/#/${address}`);
  await page.locator("html[lang=ru] .hero").waitFor();
  await visit("leaderboard?mode=campaign&controls=all");
  await click(page, /Игрок \d{4}/);
  await heading(page, /^Игрок \d{4}$/);
  await visit(`friends/challenge?id=${request.runId}`);
  await page.getByRole("columnheader", { name: /^Игрок \d{4}$/ }).waitFor();
  await page.getByRole("cell", { name: russian.keypad }).waitFor();
  await visit(`result?run=${idle.request.runId}`);
  await see(page, "«gato» - это 4 2 8 6");
});

test("the menus' language is chosen apart from the words', survives a reload, and words the server's refusals", async () => {
  const russian = translationsOf("ru");
  const page = await app.open();
  await choose(page, "Settings");
  await choose(page, "Language");
  await click(page, "(ru)");
  await heading(page, russian.Language);
  expect(await page.evaluate(() => document.documentElement.lang)).toBe("ru");

  await page.goto(`${app.server.url}/#/settings/words`);
  await page.reload();
  await page.locator("[aria-pressed=true] [lang=en]").waitFor();
  await page.goto(`${app.server.url}/#/account/sign-in`);
  await page.locator("input").first().fill("nobody");
  await page.locator("input[type=password]").fill("not the password");
  await press(page, "Enter");
  await see(page, russian["The username or the password is wrong."]);
});
