import { readFileSync, writeFileSync } from "node:fs";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { botPlayer } from "../../scripts/bot-run.ts";
import { questSealPath } from "../../scripts/golden-quest.ts";
import { advance } from "../../scripts/harness/frames.ts";
import { digitsOf, typeWord } from "../../scripts/harness/playing.ts";
import { BareRacer } from "../../scripts/harness/racers.ts";
import {
  entriesOf,
  interruptedRun,
  openWithStored,
  plantingScript,
  readingScript,
  readStored,
} from "../../scripts/harness/stored-data.ts";
import { webappManifest } from "../../scripts/kaios/manifests.ts";
import { quest } from "../../src/core/quest/mode.ts";
import { summariseRun } from "../../src/storage/summaries.ts";
import { go, heading, midRun, press, retire, settledResult, skipName, useApp } from "../support/app.ts";
import { workbookOf } from "../modes/hunt/lists/files.ts";
import { playedRounds, storedChild } from "../support/hunt.ts";
import { buildPackages, expectFitForGecko48, install, textOf, useFirefoxes } from "../support/kaios.ts";
import { haveFolder } from "../support/needs.ts";
import { passRaceTime } from "../support/races.ts";

const app = useApp();
const packages = {};
const onPhone = useFirefoxes(packages);

beforeAll(async () => void Object.assign(packages, await buildPackages(app.server.url)));

test("each package has its manifest, its icons, no service worker, and no ads unless asked", () => {
  const old = JSON.parse(textOf(packages["2.5"]["manifest.webapp"]));
  const modern = JSON.parse(textOf(packages["3"]["manifest.webmanifest"]));
  for (const features of [old, modern.b2g_features])
    expect(features).toMatchObject({
      cursor: false,
      version: expect.stringMatching(/^\d+\.\d+\.\d+$/),
      subtitle: expect.stringMatching(/^.{1,40}$/),
      developer: { name: "Tests" },
    });
  expect([old.launch_path, modern.start_url, modern.b2g_features.dependencies]).toEqual([
    "/index.html",
    "/index.html",
    undefined,
  ]);
  for (const [size, path] of Object.entries(old.icons))
    expect(Buffer.from(packages["2.5"][path.slice(1)]).readUInt32BE(16)).toBe(Number(size));
  expect(JSON.parse(textOf(packages["3"]["manifest.en-US.webmanifest"]))).toEqual(modern);
  for (const files of [packages["2.5"], packages["3"]])
    expect(JSON.parse(textOf(files["credits.json"])).libraries.map(({ name }) => name)).toContainEqual(
      expect.stringMatching(/^preact \d/),
    );
  for (const { src } of modern.icons) expect(packages["3"]).toHaveProperty([src.slice(1)]);
  for (const files of [packages["2.5"], packages["3"]])
    expect(Object.values(files).map(textOf).join()).not.toMatch(/getKaiAd|serviceWorker|FaceMesh|getUserMedia/);
  expect(JSON.parse(textOf(packages.ads["manifest.webmanifest"])).b2g_features).toMatchObject({
    type: "privileged",
    dependencies: { "ads-sdk": expect.any(String) },
  });
  const oldWithAds = webappManifest({ version: "1.0.0", developer: "Tests", hasAds: true });
  expect([oldWithAds.type, oldWithAds.dependencies]).toEqual(["web", undefined]);
  expect(readFileSync("docs/store/banner.jpg").length).toBeLessThan(100_000);
});

test("the 2.5 package keeps jschardet out of the script that each launch parses", () => {
  const { "app.js": main, "jschardet.js": detector, "index.html": page, "credits.json": credits } = packages["2.5"];
  expect([main, detector].map((file) => /Big5/i.test(textOf(file)))).toEqual([false, true]);
  expect(textOf(page)).not.toContain("jschardet");
  expect(textOf(credits)).toMatch(/"jschardet \d/);
});

test("the 2.5 package uses no syntax, API or CSS that Firefox 48 lacks", () => {
  expectFitForGecko48(packages["2.5"]);
  expect(() => expectFitForGecko48({ "app.js": "var a = Promise.any([]);" })).toThrow(/Promise\.any|\[ Array\(1\) \]/);
});

describe.each([
  ["3", "FIREFOX_89"],
  ["2.5", "FIREFOX_68"],
])("the KaiOS %s package", (generation, setting) => {
  test.runIf(haveFolder(setting))(
    "plays Quest, the campaign, a lesson and a Sprint in old Firefox under the phone's policy, and Node verifies them",
    async () => {
      const { firefox, origin } = await onPhone(generation);
      const text = () => firefox.evaluate("document.body.textContent");
      const step = async (key, expected) => (await firefox.press(key), expect.poll(text).toContain(expected));
      const shoot = async (name) =>
        process.env.SCREENSHOTS &&
        writeFileSync(`${process.env.SCREENSHOTS}/firefox-${generation}-${name}.png`, await firefox.screenshot());
      const score = async () => Number(await firefox.evaluate('document.querySelector("[data-score]").dataset.score'));
      async function killWords(count) {
        for (let kills = 0; kills < count; kills++) {
          const target = () =>
            firefox.evaluate('Object.assign({}, (document.querySelector("[data-targets] > li") || {}).dataset)');
          const play = (ms) => firefox.evaluate(`advanceFrames(${ms}, 99)`);
          while (!(await target()).word) await play(330);
          const { word, typed } = await target();
          for (const [index, digit] of digitsOf(word).slice(typed).entries()) {
            await play([400, 170, 310, 220][index % 4]);
            await firefox.press(digit);
          }
        }
      }

      await firefox.goto(`${origin}/index.html`);
      await expect.poll(text).toMatch(/Press 1 to start.*Options.*SELECT.*Exit/);
      await shoot("menu");
      await step("1", "WAVE 1");
      await killWords(2);
      expect(await score()).toBeGreaterThan(0);
      await step("Backspace", "PAUSED");
      await step("SoftRight", "Yes, retire");
      await step("#", "GAME OVER");

      // The first 1,500 points of this run are a bot's, to keep the test short.
      const run = await midRun();
      await firefox.goto(`${origin}/blank.html`);
      await firefox.evaluate(plantingScript(interruptedRun(run)));
      await firefox.goto(`${origin}/index.html`);
      await expect.poll(text).toContain("PAUSED");
      await step("1", "Campaign");
      await killWords(3);
      await shoot("play");
      await step("SoftLeft", "PAUSED");
      await step("#", "Yes, retire");
      await step("SoftRight", "GAME OVER");
      const shown = await score();
      await expect.poll(() => firefox.evaluate('document.body.hasAttribute("aria-busy")')).toBe(false);
      await step("*", "Keypad heat map");
      await shoot("run");
      await step("SoftLeft", "GAME OVER");
      await step("1", "Enter your name");
      await firefox.press("K");
      await step("Enter", "SCORE SUBMITTED");
      await step("1", "Press 1 to start");
      await step("*", "(you)");
      expect(shown).toBeGreaterThan(run.result.score);
      expect((await app.server.board()).entries).toMatchObject([{ score: shown }]);

      async function textThreeWords(ending) {
        const digits = () =>
          firefox.evaluate('((document.querySelector("[data-targets] > li") || {}).dataset || {}).digits');
        await expect.poll(digits).toBeTruthy();
        for (let words = 0; words < 3; words++)
          for (const key of `${await digits()}0`) {
            await firefox.press(key);
            await firefox.evaluate(`advanceFrames(${100 * (2 + (key % 3))}, 99)`);
          }
        await firefox.evaluate("advanceFrames(62000, 400)");
        await expect.poll(text).toMatch(ending);
      }
      await firefox.evaluate('void (location.hash = "#/learn")');
      await expect.poll(text).toContain("Placement");
      await firefox.press("Enter");
      await textThreeWords(/The course starts with the first keys/);
      await shoot("lesson");
      // Game time here outruns the clock that dates the ticket.
      app.server.clock.aheadMs = 3_600_000;
      await firefox.evaluate('void (location.hash = "#/sprint")');
      await textThreeWords(/words a minute/i);
      await shoot("sprint");
      await expect.poll(async () => (await app.server.board("mode=sprint")).entries[0]?.score).toBeGreaterThan(5);
    },
  );

  test.runIf(haveFolder(setting))("replays Quest's golden records in old Firefox exactly as Node does", async () => {
    const { firefox, origin } = await onPhone(generation);
    const { goldens } = JSON.parse(readFileSync(questSealPath(quest.season), "utf8"));
    const runs = goldens.map(({ record }, index) => ({
      runId: String(index).padStart(32, "0"),
      finishedAt: index,
      localDay: "2027-01-01",
      record,
    }));

    // The app replays any stored run that has no summary, and keeps its statistics.
    await firefox.goto(`${origin}/blank.html`);
    await firefox.evaluate(
      plantingScript(entriesOf((write) => runs.forEach((run) => write.put(`run/${run.runId}`, run)))),
    );
    await firefox.goto(`${origin}/index.html`);
    // As text, since geckodriver alters the last digit of some fractions.
    const asText = `${readingScript("summary/")}.then(JSON.stringify)`;
    const summaries = async () => JSON.parse(await firefox.evaluate(asText)).map(([, summary]) => summary);
    await expect.poll(summaries, { timeout: 120_000 }).toHaveLength(runs.length);
    expect(await summaries()).toMatchObject(await Promise.all(runs.map(summariseRun)));
  });
});

test.runIf(haveFolder("FIREFOX_68"))(
  "the 2.5 package opens a word list with quoted cells, and a workbook",
  async () => {
    const { firefox, origin } = await onPhone("2.5");
    const text = () => firefox.evaluate("document.body.textContent");
    await firefox.goto(`${origin}/index.html#/hunt/lists`);
    for (const [content, shown] of [
      [Buffer.from('Word,Example\n"cat" ,"It says ""mew"", twice."\n"dog","Woof"'), /Preview: 2 words.*cat.*dog/],
      [Buffer.from("ni\x96o\rmam\x87\rcanci\x97n\r\x87rbol", "latin1"), /Preview: 4 words.*niño.*mamá.*canción.*árbol/],
      [workbookOf({ Pets: [["newt"], ["toad"], ["frog"]] }), /Preview: 3 words.*newt.*toad.*frog/],
    ]) {
      await expect.poll(text).toContain("Open a file");
      await firefox.evaluate(`(function (picker, transfer) {
      transfer.items.add(new File([new Uint8Array([${[...content]}])], "list"));
      picker.files = transfer.files;
      picker.dispatchEvent(new Event("change"));
    })(document.querySelector("[type=file]"), new DataTransfer())`);
      await expect.poll(text).toMatch(shown);
      if (process.env.SCREENSHOTS)
        writeFileSync(`${process.env.SCREENSHOTS}/firefox-list.png`, await firefox.screenshot());
      await firefox.press("SoftLeft");
    }
  },
);

test.runIf(haveFolder("FIREFOX_68"))("the KaiOS 2.5 package joins a race in old Firefox, by keypad", async () => {
  const { firefox, origin } = await onPhone("2.5");
  const { code } = (await app.server.as(botPlayer("host"), "POST", "/races", {})).body;
  const host = new BareRacer(app.server.url, botPlayer("host"), code);
  onTestFinished(() => host.socket.close());
  const shows = (text) => expect.poll(() => firefox.evaluate("document.body.textContent")).toContain(text);
  const digits = () => firefox.evaluate('((document.querySelector("[data-digits]") || {}).dataset || {}).digits');

  await firefox.goto(`${origin}/index.html#/liverace/join`);
  await shows("Join a race");
  for (const key of [...code, "SoftRight"]) await firefox.press(key);
  await shows("Waiting for the host to start.");
  host.send({ type: "start" });
  await shows("Get ready");
  await passRaceTime(app.server.db, 5000);
  await expect.poll(digits).toBeTruthy();
  for (const digit of await digits()) await firefox.press(digit);
  const score = Number(await firefox.evaluate('document.querySelector("[data-score]").dataset.score'));
  expect(score).toBeGreaterThan(0);
  await host.until(({ points }) => points.get(2) === score);
  if (process.env.SCREENSHOTS) writeFileSync(`${process.env.SCREENSHOTS}/firefox-race.png`, await firefox.screenshot());
  host.send({ type: "leave" });
  await passRaceTime(app.server.db, 175_000);
  await shows("YOU WIN");
});

test.runIf(haveFolder("FIREFOX_68"))("the 2.5 package plays Word Hunt to its reward, and shuts the gate", async () => {
  const { firefox, origin } = await onPhone("2.5");
  async function step(key, text) {
    await firefox.press(key);
    await expect.poll(() => firefox.evaluate("document.body.textContent")).toContain(text);
    if (process.env.SCREENSHOTS)
      writeFileSync(`${process.env.SCREENSHOTS}/firefox-hunt-${text}.png`, await firefox.screenshot());
  }
  await firefox.goto(`${origin}/blank.html`);
  await firefox.evaluate(plantingScript(storedChild("Mina", playedRounds("a", 9, 2))));
  await firefox.goto(`${origin}/index.html#/hunt`);
  await step("Shift", "Parents");
  await step("1", "Clover Farm");
  await firefox.evaluate("advanceFrames(990, 99)");
  await step("#", "Clover");
  await firefox.press("Enter");
  await firefox.evaluate("advanceFrames(7000, 99)");
  await step("Shift", "is clear!");
  await expect.poll(() => firefox.evaluate('document.body.hasAttribute("aria-busy")')).toBe(false);
  await step("0", "Word Hunt");
  await step("SoftRight", "For grown-ups");
});

describe("in a package", () => {
  /** The package with ads shows one after every second loss. */
  async function openPackage(files, botOptions, { losses = 1, script = "" } = {}) {
    const page = await app.newPage();
    await page.addInitScript(`window.close = () => (window.isClosed = true); ${script}`);
    const origin = await install({ ...files, "": files["index.html"] });
    await page.clock.install();
    const stored = [...interruptedRun(await midRun(botOptions)), ["lossesSinceAd", { version: 1, count: losses }]];
    await openWithStored(page, origin, stored);
    await heading(page, "PAUSED");
    return page;
  }
  const adCalls = (page) => page.evaluate(() => window.ads.map(({ calls }) => calls.join()));
  const SMALL_RUN = { until: (state) => state.scoreTenths > 500 };

  test("a red key that sends only Backspace pauses, then goes to the menu, then exits", async () => {
    const page = await openPackage(packages["3"]);
    await go(page, "1", "Campaign");
    await go(page, "Backspace", "PAUSED");
    await go(page, "Backspace", "T9 WIZARD");
    expect(await page.evaluate("window.isClosed")).toBeUndefined();
    await press(page, "Backspace");
    expect(await page.evaluate("window.isClosed")).toBe(true);
  });

  test("the volume keys are left to the phone, and set the game's channel", async () => {
    const page = await openPackage(packages["3"], SMALL_RUN, { script: "navigator.b2g = { audioChannelManager: {} }" });
    await go(page, "1", "Campaign");
    const isLeft = (key) => dispatchEvent(new KeyboardEvent("keydown", { key, cancelable: true }));
    for (const key of ["VolumeUp", "AudioVolumeDown"]) expect(await page.evaluate(isLeft, key)).toBe(true);
    await expect.poll(() => page.evaluate("navigator.b2g.audioChannelManager.volumeControlChannel")).toBe("content");
  });

  test("a loss with no ad due fetches none, and is counted", async () => {
    const page = await openPackage(packages.ads, SMALL_RUN, { losses: 0 });
    await retire(page);
    await go(page, "1", "T9 WIZARD");
    expect([await adCalls(page), (await readStored(page))["~device/lossesSinceAd"].count]).toEqual([[], 1]);
  });

  test("a ranked loss goes to name entry, the submitted screen, the preloaded ad, then the menu", async () => {
    const page = await openPackage(packages.ads);
    await retire(page);
    await skipName(page);
    expect(await adCalls(page)).toEqual([""]);
    await go(page, "1", "One moment");
    await expect.poll(() => adCalls(page)).toEqual(["display"]);
    expect(await page.evaluate("ads[0].options.publisher")).toBe("publisher-id");
    await page.evaluate("ads[0].close()");
    await heading(page, "T9 WIZARD");
  });

  test.each(["never loads", "never closes"])(
    "a run under 1,000 points is stored before its ad, and the menu returns if the ad %s",
    async (fault) => {
      const page = await openPackage(packages.ads, SMALL_RUN, { script: `neverLoads = ${fault === "never loads"}` });
      await retire(page);
      await go(page, "1", "One moment");
      expect(Object.keys(await readStored(page, "run/"))).toHaveLength(1);
      await expect.poll(async () => (await readStored(page))["~device/lossesSinceAd"].count).toBe(0);
      await page.clock.fastForward(fault === "never loads" ? 5000 : 45_000);
      await heading(page, "T9 WIZARD");
      if (fault === "never loads") await page.evaluate("ads[0].options.onready(ads[0])");
      expect(await adCalls(page)).toEqual([fault === "never loads" ? "" : "display"]);
    },
  );

  test("no ad follows a win", async () => {
    const page = await app.newPage();
    const origin = await install(packages.ads);
    await page.goto(`${origin}/blank.html`);
    await page.evaluate(
      plantingScript(
        interruptedRun(
          await midRun({
            until: (state) => state.stage.world === 5 && state.bossHealth === 1 && state.lock?.typed > 60,
          }),
        ),
      ),
    );
    await page.goto(`${origin}/index.html`);
    await heading(page, "PAUSED");
    await press(page, "1");
    await typeWord(page);
    await advance(page, 99);
    await settledResult(page, "YOU WIN");
    await skipName(page);
    await go(page, "1", "T9 WIZARD");
    expect(await adCalls(page)).toEqual([]);
  });
});
