import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { nextTarget, shownScore, typeWord } from "../../scripts/harness/playing.ts";
import { Postgres } from "../../scripts/harness/postgres.ts";
import { freePort, spawnServer } from "../../scripts/harness/server-process.ts";
import { readStored } from "../../scripts/harness/stored-data.ts";
import { openPostgres } from "../../server/db/postgres.ts";
import { choose, click, go, heading, press, relaunch, see, settledResult, useApp } from "../support/app.ts";
import { audit } from "../support/audit.ts";
import { havePostgres } from "../support/needs.ts";
import { passRaceTime } from "../support/races.ts";

const app = useApp();

/** A player's own line to a server. Cutting it ends the sockets that are open too. */
async function lineTo(url) {
  const sockets = new Set();
  const line = { isCut: false };
  const relay = createServer((near) => {
    if (line.isCut) return near.destroy();
    const far = connect(new URL(url).port, "127.0.0.1");
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on("error", () => undefined).on("close", () => [near, far].forEach((each) => each.destroy()));
    }
    near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  line.url = `http://127.0.0.1:${relay.address().port}`;
  line.cut = () => {
    line.isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => (line.cut(), void relay.close()));
  return line;
}

/** Frames stand still, and the race's own clock moves the game. */
async function open(url, route, screen = "keypad") {
  const page = await app.newPage({ screen });
  await page.goto(`${url}/#/${route}`);
  return page;
}

const shoot = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
const racing = (page) => page.locator(".strip").waitFor();
/** In the strip, or in the standings if the player has run out of lives meanwhile. */
const seesRivalAt = (page, points) => page.locator(`[data-points="${points}"]`).first().waitFor();
const racesKept = async (page) =>
  Object.values(await readStored(page, "summary/")).map(({ mode, score }) => [mode, score]);
const podiumOf = (page) =>
  page
    .locator("[data-standings] > li")
    .evaluateAll((rows) => rows.map(({ dataset }) => [dataset.name, Number(dataset.points)]));

async function scoreBy(page, words) {
  // At this speed, a word that starts on the last one's final key is taken for a bounce, and must be typed again.
  for (let left = words; left > 0;) {
    const before = await shownScore(page);
    await typeWord(page);
    if ((await shownScore(page)) > before) left--;
  }
  return shownScore(page);
}

test.runIf(havePostgres())("three race through two processes, with a drop and a restart, to one podium", async () => {
  const postgres = await Postgres.create();
  const DATABASE_URL = await postgres.createDatabase();
  const second = { DATABASE_URL, PORT: String(await freePort()) };
  const servers = await Promise.all([spawnServer({ DATABASE_URL }), spawnServer(second)]);
  const db = openPostgres(DATABASE_URL, 1, 0);
  onTestFinished(async () => {
    await Promise.all([db.close(), ...servers.map((server) => server.stop())]);
    await postgres.destroy();
  });
  const line = await lineTo(servers[0].url);

  const ada = await open(servers[0].url, "liverace");
  await choose(ada, "Host a race");
  await see(ada, "Waiting for another player.");
  await choose(ada, "Start the race");
  await see(ada, "A race needs at least 2 players");
  const code = (await ada.locator("h1").textContent()).match(/\d{6}/)[0];
  await choose(ada, "Choose a name");
  await ada.getByRole("textbox").fill("<b>Ada");
  await go(ada, "Enter", `Race ${code}`);
  await choose(ada, "Invite");
  await ada.getByRole("img", { name: "QR code of the link" }).waitFor();
  const link = await ada.locator(".code").textContent();
  await shoot(ada, "race-invite");
  await press(ada, "0");
  const bo = await open(servers[1].url, link.replace(`${servers[0].url}/#/`, ""), "touch");
  const cy = await open(line.url, "liverace", "desktop");
  await choose(cy, "Join a race");
  await heading(cy, "Join a race");
  await cy.getByRole("textbox").fill(`Race me in T9 Wizard with the code ${code}, or open ${link}.`);
  await press(cy, "Enter");
  const players = [ada, bo, cy];
  for (const page of players) await page.locator("[data-people] > li").nth(2).waitFor();
  await see(bo, "<b>Ada");
  expect(await ada.locator(".notices").textContent()).toBe("");
  await Promise.all(players.map((page, index) => shoot(page, `race-lobby-${index}`)));
  await choose(ada, "Start the race");
  await press(ada, "Enter");
  await heading(bo, "Get ready");
  await shoot(bo, "race-countdown");
  await passRaceTime(db, 3000);
  await Promise.all(players.map(racing));
  expect(new Set(await Promise.all(players.map(async (page) => (await nextTarget(page)).word))).size).toBe(1);
  const [first] = await Promise.all(players.map((page) => scoreBy(page, 1)));
  await seesRivalAt(bo, first);

  line.cut();
  await servers[1].stop("SIGKILL");
  await Promise.all([bo, cy].map((page) => see(page, "Offline. Keep typing!")));
  expect(await cy.locator("[data-place]").count()).toBe(0);
  const [restarted, ...scores] = await Promise.all([spawnServer(second), first, scoreBy(bo, 1), scoreBy(cy, 2)]);
  servers[1] = restarted;
  line.isCut = false;
  for (const score of scores.slice(1)) await seesRivalAt(ada, score);
  await seesRivalAt(bo, scores[2]);
  await Promise.all(players.map((page, index) => shoot(page, `race-play-${index}`)));

  await passRaceTime(db, 170_000);
  await Promise.all(players.map((page, index) => settledResult(page, index === 2 ? "YOU WIN" : "RACE OVER")));
  const podium = await podiumOf(ada);
  expect(podium.map(([, points]) => points)).toEqual(scores.toReversed());
  expect(podium[2][0]).toBe("<b>Ada");
  for (const [index, page] of players.entries()) {
    expect(await podiumOf(page)).toEqual(podium);
    expect(await racesKept(page)).toEqual([["liverace", scores[index]]]);
    await shoot(page, `race-podium-${index}`);
  }

  await press(ada, "1");
  await bo.getByRole("button", { name: "Again" }).first().tap();
  await see(cy, "Wants to race again");
  await audit(cy, "race-podium");
  await choose(cy, "Again");
  await Promise.all(players.map((page) => heading(page, "Get ready")));
});

test("a racer in another language, cut off until the podium is up, is placed with the score that History has", async () => {
  const line = await lineTo(app.server.url);
  const ada = await app.open({}, [["settings", { wordLanguage: "ru" }]]);
  await ada.goto(`${app.server.url}/#/liverace/new`);
  await see(ada, "Your words: Русский");
  const bo = await open(line.url, `${ada.url().split("#/")[1]}).`);
  await see(bo, "Your words: English");
  await choose(ada, "Start the race");
  await heading(bo, "Get ready");
  await passRaceTime(app.server.db, 4000);
  await Promise.all([ada, bo].map(racing));
  expect([(await nextTarget(ada)).word, (await nextTarget(bo)).word].join()).toMatch(/^[а-яё]+,[a-z]+$/);

  line.cut();
  await see(bo, "Offline. Keep typing!");
  const score = await scoreBy(bo, 1);
  await passRaceTime(app.server.db, 170_000);
  await heading(ada, "Your race is done");
  await passRaceTime(app.server.db, 20_000);
  await see(ada, "Lost the connection. These are the points at 0:0");
  line.isCut = false;
  await settledResult(bo, "YOU WIN");
  await ada.locator(`[data-points="${score}"]`).getByText("This result came late").waitFor();
  expect([(await podiumOf(bo))[0][1], await racesKept(bo)]).toEqual([score, [["liverace", score]]]);
  expect(await podiumOf(ada)).toEqual(await podiumOf(bo));
  await audit(bo, "race-late-podium");
});

async function raceNow() {
  const page = await open(app.server.url, "liverace");
  await choose(page, "Race now");
  await see(page, "Looking for rivals.");
  await passRaceTime(app.server.db, 6000);
  await heading(page, "Get ready");
  await passRaceTime(app.server.db, 5000);
  await racing(page);
  return page;
}

test("a race with bots cannot be paused, goes on through a reload and a second tab, and is kept when left", async () => {
  const page = await raceNow();
  expect(await page.locator("[data-rival]").allTextContents()).toEqual(Array(3).fill(expect.stringMatching(/^Bot \d/)));
  const fieldHeight = await page.evaluate(
    'parseFloat(getComputedStyle(document.querySelector(".strip")).getPropertyValue("--field-height"))',
  );
  expect(fieldHeight).toBeLessThanOrEqual((await page.locator(".strip").boundingBox()).y);
  await press(page, "1");
  await see(page, "A race cannot be paused.");
  await shoot(page, "race-no-pause");
  const score = await scoreBy(page, 1);
  await expect
    .poll(async () => Object.values(await readStored(page, "current/liverace/progress")))
    .toMatchObject([{ score }]);

  await relaunch(page);
  await racing(page);
  expect(await shownScore(page)).toBe(score);
  await page.locator("[data-rival]").first().waitFor();
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await see(page, "This race is now open in another tab.");
  await tab.locator("[data-rival]").first().waitFor();
  await press(tab, "Backspace");
  await go(tab, "Backspace", "T9 WIZARD");
  await expect.poll(() => racesKept(tab)).toEqual([["liverace", score]]);
  await expect
    .poll(() => app.server.db.query("select state, score from race_seats where device_id is not null"))
    .toEqual([{ state: "left", score }]);
});

test("a race that was cut off long ago goes into history at the next launch", async () => {
  const page = await raceNow();
  const score = await scoreBy(page, 1);
  await expect
    .poll(async () => Object.values(await readStored(page, "current/liverace/progress")))
    .toMatchObject([{ score }]);
  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await relaunch(page);
  await heading(page, "GAME OVER");
  expect(await racesKept(page)).toEqual([["liverace", score]]);
});

test("a club leads to its room; a wrong code and a missing connection each get their sentence", async () => {
  const line = await lineTo(app.server.url);
  const page = await open(line.url, "friends");
  await choose(page, "Make a club");
  await page.getByRole("textbox").first().fill("Owls");
  await press(page, "Enter");
  await expect.poll(() => app.server.db.query("select id from clubs")).toHaveLength(1);
  const [{ id }] = await app.server.db.query("select id from clubs");
  await page.goto(`${line.url}/#/friends/club?id=${id}`);
  await choose(page, "Live race");
  await see(page, "Waiting for another player.");
  expect(await app.server.db.query("select 1 from race_rooms where club_id = $1", [id])).toHaveLength(1);
  await audit(page, "race-lobby");
  await page.goto(`${line.url}/#/friends`);
  await choose(page, "Live race");
  await choose(page, "Join a race");
  await heading(page, "Join a race");
  await press(page, ..."012", "Enter");
  await see(page, "A race's code has 6 digits.");
  await press(page, ..."345");
  expect(await page.locator(".notices").textContent()).toBe("");
  await press(page, "Enter");
  await see(page, "No race has this code. Check the digits.");

  line.cut();
  await click(page, "Back");
  await page.getByRole("textbox").fill("012345");
  await press(page, "Enter");
  await see(page, "A live race needs a connection. Trying again…");
  await go(page, "Escape", "Join a race");
  await go(page, "Escape", "Live race");
  await choose(page, "Race now");
  await see(page, "A live race needs a connection to the server, and there is none just now.");
  await page.route("**/races/now", (route) => route.fulfill({ status: 500 }));
  await click(page, "Try again");
  await see(page, "The server has a fault just now.");
});
