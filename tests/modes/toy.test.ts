import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import ts from "typescript";
import { expect, onTestFinished, test } from "vitest";
import { advance } from "../../scripts/harness/frames.ts";
import { shownScore } from "../../scripts/harness/playing.ts";
import { scratchFolder, spawnServer } from "../../scripts/harness/server-process.ts";
import { readStored } from "../../scripts/harness/stored-data.ts";
import { PASSWORD } from "../support/accounts.ts";
import { choose, go, heading, press, see, settledResult, skipName, useApp } from "../support/app.ts";
import { copyOfProject, run } from "../support/checkout.ts";
import { anyDatabase, clientOf } from "../support/servers.ts";

const app = useApp();

const BUILD_WITHOUT_BEST_BROTLI = `
  await (await import("./scripts/build/web.ts")).buildWeb("dist/web", undefined, 1);
  await (await import("./scripts/build/server.ts")).buildServer();`;

/** The steps of "Adding a mode" in docs/development.md, on a copy of the project. */
async function projectWithToy() {
  const folder = await copyOfProject();
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  for (const [part, registry, path, name, list] of [
    ["core", "src/core/modes.ts", "./toy/mode.ts", "toy", "readonly Mode[] = ["],
    ["modes", "src/modes/index.ts", "./toy/entry.ts", "toyEntry", "readonly ModeEntry[] = ["],
  ]) {
    cpSync(`tests/fixtures/toy/${part}`, join(folder, `src/${part}/toy`), { recursive: true });
    const registered = readFileSync(registry, "utf8").replace(list, `${list}${name}, `);
    writeFileSync(join(folder, registry), `import { ${name} } from "${path}";\n${registered}`);
  }
  return folder;
}

/** The rest of the project is left to `npm run check`. */
function typeErrorsIn(folder, paths) {
  const { config } = ts.readConfigFile(join(folder, "tsconfig.json"), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  const program = ts.createProgram(fileNames, options);
  const files = program.getSourceFiles().filter(({ fileName }) => paths.test(fileName));
  expect(files).toHaveLength(9);
  return files.flatMap((file) => program.getSemanticDiagnostics(file)).map(({ messageText }) => messageText);
}

test("a mode of two folders and two registry lines has a setting and synced data, and is played, saved, ranked and replayed", async () => {
  const folder = await projectWithToy();
  const tsx = (script, ...args) => run(folder, process.execPath, "--import", "tsx", script, ...args);
  await tsx("scripts/content/resolve.ts");
  expect(typeErrorsIn(folder, /\/toy\/|core\/modes\.ts|modes\/index\.ts/)).toEqual([]);
  await tsx("--input-type=module", "--eval", BUILD_WITHOUT_BEST_BROTLI);
  const server = await spawnServer({ ...(await anyDatabase()), VOICE_DIR: scratchFolder() }, undefined, folder);
  onTestFinished(() => server.stop());
  const api = clientOf(server.url);

  const page = await app.newPage();
  const wanted = async () => [...(await page.locator("[data-wanted]").getAttribute("data-wanted"))];
  await page.goto(`${server.url}/#/settings`);
  await choose(page, "Cheer when counted");
  await expect.poll(async () => (await readStored(page)).settings?.cheers).toBe(true);
  await page.goto(`${server.url}/#/privacy`);
  await see(page, "Your lucky key is stored here.");
  await page.goto(server.url);
  await choose(page, "Count along");
  await heading(page, "Count along");
  const keys = await wanted();
  await advance(page, 330);
  await press(page, ...keys.slice(0, 2));
  await go(page, "1", "PAUSED");
  await expect.poll(async () => (await readStored(page))["current/toy/progress"]?.score).toBe(200);
  const { player } = await readStored(page);
  await expect.poll(async () => (await api.as(player, "GET", "/saves/toy")).body.score).toBe(200);
  await page.reload();
  await heading(page, "PAUSED");
  await go(page, "0", "T9 WIZARD");
  await choose(page, "Count along, key 3, 200 points");
  await heading(page, "PAUSED");
  expect(await wanted()).toEqual(keys.slice(2));

  await go(page, "1", "Count along");
  await advance(page, 330);
  await press(page, ...keys.slice(2));
  await settledResult(page, "HOORAY");
  await skipName(page);
  await see(page, "Rank 1");
  expect((await api.board("mode=toy")).entries).toMatchObject([{ score: 500, won: true }]);

  await page.goto(`${server.url}/#/leaderboard?mode=toy`);
  await choose(page, "(you)");
  await choose(page, "Watch replay");
  await heading(page, "Replay");
  expect(await wanted()).toEqual(keys);
  await advance(page, 2000);
  expect(await shownScore(page)).toBe(500);

  await page.goto(`${server.url}/#/history`);
  await choose(page, "Count along");
  await see(page, "5 keys were pressed");

  await page.goto(`${server.url}/#/toy`);
  await choose(page, "Keep 7");
  await see(page, "Kept: 7");
  const second = await app.newPage();
  for (const [device, route, action] of [
    [page, "account/new", "Create account"],
    [second, "account/sign-in", "Sign in"],
  ]) {
    await device.goto(`${server.url}/#/${route}`);
    await device.getByLabel("Username").fill("ann");
    await device.getByLabel("Password", { exact: true }).fill(PASSWORD);
    await device.getByRole("button", { name: action }).first().click();
    await expect.poll(async () => (await readStored(device)).account?.queuedKinds ?? []).toContain("toyLuckyKey");
    await expect.poll(async () => Object.keys(await readStored(device))).not.toContain("outbox/toyLuckyKey/seven");
  }
  await second.goto(`${server.url}/#/toy`);
  await see(second, "Kept: 7");

  expect(JSON.parse(await tsx("scripts/bot.ts", "--mode", "toy"))).toMatchObject({ outcome: "win", score: 500 });
});
