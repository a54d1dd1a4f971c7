import { decode } from "fast-png";
import { JSDOM } from "jsdom";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { botPlayer, botRun } from "../../scripts/bot-run.ts";
import { readSettings } from "../../server/settings.ts";
import { paintCard } from "../../server/sharing/picture.ts";
import { DAY_MS } from "../../src/protocol/days.ts";
import { CARD, cardLines } from "../../src/protocol/result-card.ts";
import { makeAccount, signIn } from "../support/accounts.ts";
import { editRecord, runScoring } from "../support/runs.ts";
import { onEachDatabase } from "../support/servers.ts";
import { numberText } from "../../src/platform/messages.ts";

const PLACEHOLDER = expect.stringMatching(/^Player \d{4}$/);

test("PUBLIC_URL is an origin", () => {
  expect(readSettings({ PUBLIC_URL: "https://Wizard.example:8443/" }).PUBLIC_URL).toBe("https://wizard.example:8443");
  for (const wrong of ["wizard.example", "ftp://wizard.example", "https://wizard.example/game"])
    expect(() => readSettings({ PUBLIC_URL: wrong })).toThrow("The setting PUBLIC_URL must");
});

describe("the picture", () => {
  const facts = {
    title: "Quest",
    day: null,
    name: "Ann",
    score: 12_345,
    pace: 2.5,
    wordsPerMinute: 36,
    accuracy: 0.97,
    holdings: ["ember"],
  };

  test("shows each fact, and leaves out a name that it has no letters for", () => {
    const changes = [
      {},
      { name: "Zoë" },
      { name: "Оля" },
      { name: null },
      { score: 1 },
      { wordsPerMinute: 40 },
      { accuracy: 1 },
      { holdings: [] },
    ];
    const painted = (change) => Buffer.from(paintCard({ ...facts, ...change })).toString("base64");
    expect(new Set(changes.map(painted)).size).toBe(changes.length);
    expect(painted({ name: "安" })).toBe(painted({ name: null }));
  });

  test("keeps the longest texts inside its panel", () => {
    const widthOf = (text) => text.length * 9;
    const longest = { ...facts, name: "W".repeat(20), score: 99_999_999, holdings: Array(20).fill("thunder") };
    const { x, y, width, height } = CARD.panel;
    for (const line of cardLines(longest, widthOf).filter((each) => each.x < x + width / 2)) {
      expect(line.x + widthOf(line.text) * line.size).toBeLessThan(x + width);
      expect(line.baseline).toBeLessThan(y + height);
    }
  });
});

onEachDatabase((serve) => {
  let api;
  beforeAll(async () => void (api = await serve({ PUBLIC_URL: "https://wizard.example" })));
  beforeEach(() => api.reset());
  afterAll(() => api.stop());

  const as = (who, method, path, body) => api.as(botPlayer(who), method, path, body);
  const decide = (action, subject) => api.admin("POST", "/decisions", { action, subject });
  const playerId = async (who) =>
    (await api.db.query("select player_id::text as id from devices where id = $1", [botPlayer(who).id]))[0].id;

  async function share(options = {}, name = "Ann") {
    const { request, result } = await runScoring(2000, "ann", options);
    expect((await api.submit({ ...request, name })).body.status).toBe("ranked");
    const { runId: id, record } = request;
    const against = async (who, points, more) =>
      (await runScoring(points, who, { ...options, run: String(points), ticket: { seed: record.seed }, ...more }))
        .request;
    const send = (body) => api.call("POST", `/challenges/${id}/runs`, body);
    return {
      id,
      request,
      score: result.score,
      against,
      send,
      answer: async (who, points, more) => send(await against(who, points, more)),
      read: async (who) => (await as(who, "GET", `/challenges/${id}`)).body,
    };
  }

  async function pageOf(id) {
    const response = await fetch(`${api.url}/r/${id}`);
    const { document } = new JSDOM(await response.text()).window;
    const tags = [...document.querySelectorAll("meta[property]")].map((tag) => [
      tag.getAttribute("property"),
      tag.content,
    ]);
    return { status: response.status, document, tags: Object.fromEntries(tags) };
  }

  describe("a run's page", () => {
    test("has Open Graph tags under PUBLIC_URL, and a picture of the size that they state", async () => {
      const { id, score } = await share({ mode: "quest" });
      const { tags, document } = await pageOf(id);
      expect(tags).toMatchObject({
        "og:type": "website",
        "og:url": `https://wizard.example/r/${id}`,
        "og:title": expect.stringMatching(new RegExp(`^Player \\d{4} scored ${numberText(score)} `)),
        "og:description": expect.stringMatching(/^Quest · \d+ words a minute · [\d.]+% accuracy/),
        "og:image": `https://wizard.example/r/${id}/picture.png`,
      });
      expect(document.querySelector("main a").getAttribute("href")).toBe(`/#/friends/run?id=${id}`);
      expect((await pageOf(`${id}).`)).tags).toEqual(tags);
      expect((await pageOf(id.slice(0, 20))).document.body.textContent).toContain("cut short");
      const picture = await fetch(`${api.url}/r/${id}/picture.png`);
      const { width, height } = decode(await picture.arrayBuffer());
      expect([picture.headers.get("Content-Type"), String(width), String(height)]).toEqual([
        tags["og:image:type"],
        tags["og:image:width"],
        tags["og:image:height"],
      ]);
    });

    test("shows a name only while it is approved, and as text", async () => {
      const name = `"><img src=x>&amp;'`;
      const { id, score } = await share({}, name);
      await decide("approveName", name);
      const { tags, document } = await pageOf(id);
      expect([tags["og:title"], document.title]).toEqual(
        Array(2).fill(`${name} scored ${numberText(score)} in T9 Wizard`),
      );
      expect(document.querySelector("img")).toBeNull();
      await decide("denyName", name);
      expect((await pageOf(id)).document.documentElement.outerHTML).not.toContain("src=x");
    });

    test.each([
      ["removed", ({ id }) => decide("removeRun", id)],
      ["banned", async () => decide("banPlayer", await playerId("ann"))],
      ["deleted", () => as("ann", "DELETE", "/me")],
    ])("goes with its picture and its challenge when the run is %s", async (_, takeDown) => {
      const shared = await share();
      await shared.answer("bob", 500);
      await takeDown(shared);
      const { status, document } = await pageOf(shared.id);
      expect([status, document.querySelector("h1").textContent]).toEqual([404, "There is no run at this link"]);
      expect((await fetch(`${api.url}/r/${shared.id}/picture.png`)).status).toBe(404);
      expect([(await shared.read("bob")).error.code, (await shared.answer("bob", 600)).code]).toEqual([
        "not_found",
        "not_found",
      ]);
      expect((await as("bob", "GET", "/challenges")).body.challenges).toEqual([]);
    });
  });

  describe("a run that is on no board", () => {
    const post = ({ player, runId, record }) => api.as(player, "POST", "/challenges", { runId, record });
    const brief = async (options) =>
      (await botRun({ player: "ann", until: ({ tick }) => tick > 200, retire: true, ...options })).request;

    test.each(["campaign", "quest", "sprint", "bossrush", "liverace", "sprintrace"])(
      "of %s becomes a challenge under its own id, however little it scored",
      async (mode) => {
        const run = await brief({ mode });
        const [{ body }, again] = await Promise.all([post(run), post(run)]);
        expect(body).toMatchObject({ id: run.runId, isRanked: false, record: run.record, sender: { isYou: true } });
        expect([again.body, await api.count("shared_runs"), await api.count("runs")]).toEqual([body, 1, 0]);
        expect((await pageOf(run.runId)).tags["og:description"]).toContain("then beat it");
        const answer = await brief({ mode, player: "bob", ticket: { seed: run.record.seed } });
        await api.call("POST", `/challenges/${run.runId}/runs`, answer);
        expect((await as("ann", "GET", "/challenges")).body.challenges).toMatchObject([{ mode, answers: 1 }]);
      },
    );

    test("keeps its link and answers when it is ranked later, and loses both when it is removed", async () => {
      const { request } = await runScoring(2000, "ann");
      const { runId: id, record } = request;
      await post(request);
      const answer = await runScoring(300, "bob", { ticket: { seed: record.seed } });
      await api.call("POST", `/challenges/${id}/runs`, answer.request);
      await api.submit(request);
      expect((await post(request)).body).toMatchObject({ id, isRanked: true, total: 1 });
      await decide("removeRun", id);
      expect([(await pageOf(id)).status, (await post(request)).code]).toEqual([404, "not_found"]);
    });

    test("must be finished, and never takes a link that is or was another's", async () => {
      const ranked = await share();
      expect([(await post(ranked.request)).body.id, await api.count("shared_runs")]).toEqual([ranked.id, 0]);
      expect((await post(await brief({ retire: false }))).code).toBe("unfinished_run");
      const own = await brief({ mode: "bossrush" });
      await post(own);
      const other = await brief({ player: "bob" });
      const idsTaken = async () => [
        (await post({ ...other, runId: ranked.id })).body.id === ranked.id,
        (await post({ ...other, runId: own.runId })).body.id === own.runId,
      ];
      expect(await idsTaken()).toEqual([false, false]);
      await as("ann", "DELETE", "/me");
      expect([await idsTaken(), (await pageOf(own.runId)).status]).toEqual([[false, false], 404]);
    });

    test("follows its player into an account, and goes with a ban", async () => {
      const run = await brief({ player: "phone" });
      await post(run);
      await makeAccount(api, [botPlayer("laptop")], "bob");
      await signIn(api, botPlayer("phone"), "bob");
      expect((await as("laptop", "GET", `/challenges/${run.runId}`)).body.sender.isYou).toBe(true);
      await decide("banPlayer", await playerId("phone"));
      expect([(await pageOf(run.runId)).status, (await post(run)).code]).toEqual([404, "player_banned"]);
    });
  });

  describe("a challenge", () => {
    test("keeps each player's best on its own board, and none on a public one", async () => {
      const shared = await share();
      const best = await shared.against("bob", 2500);
      const { body } = await shared.send(best);
      await Promise.all([shared.send(best), shared.answer("bob", 300)]);
      const low = await shared.answer("joe", 300);
      expect(await shared.read("bob")).toMatchObject({
        sender: { score: shared.score, isYou: false, pace: expect.any(Number) },
        record: shared.request.record,
        total: 2,
        entries: [
          { rank: 1, score: body.score, isYou: true, accuracy: expect.any(Number) },
          { rank: 2, score: low.body.score, isYou: false },
        ],
      });
      expect([body.status, (await api.board()).total, await api.count("runs")]).toEqual(["unranked", 1, 1]);
      expect((await api.submit(best)).code).toBe("bad_seed");
      const listed = async (who) => (await as(who, "GET", "/challenges")).body.challenges;
      expect(await listed("ann")).toMatchObject([
        { id: shared.id, isYours: true, answers: 2, answerScore: body.score },
      ]);
      expect(await listed("joe")).toMatchObject([{ isYours: false, score: shared.score, answerScore: low.body.score }]);
    });

    test("takes only a finished run on its seed, that is no copy and no metronome", async () => {
      const shared = await share();
      const forged = editRecord(await shared.against("bob", 500), (record) => (record.ticks += 50));
      const refused = [
        await shared.send((await runScoring(500, "bob")).request),
        await shared.answer("bob", 500, { mode: "quest", until: ({ tick }) => tick > 500 }),
        await shared.answer("bob", 500, { retire: false }),
        await shared.send(forged),
        await shared.send({ ...shared.request, player: botPlayer("bob") }),
      ];
      expect(refused.map(({ code }) => code)).toEqual([
        "bad_seed",
        "bad_seed",
        "unfinished_run",
        "bad_record",
        "copied_run",
      ]);
      expect((await shared.answer("bob", 8000, { timing: "even" })).body.note).toContain("too even");
      expect((await shared.read("ann")).total).toBe(0);
    });

    test("shows a waiting name to the sender but not to a stranger, and drops a banned or deleted player", async () => {
      const shared = await share();
      for (const [who, points] of [
        ["bob", 900],
        ["joe", 300],
      ]) {
        await shared.answer(who, points);
        await as(who, "PUT", "/name", { name: who });
      }
      const names = async (who) => (await shared.read(who)).entries.map(({ name }) => name);
      expect([await names("ann"), await names("bob")]).toEqual([
        ["bob", "joe"],
        ["bob", PLACEHOLDER],
      ]);
      expect((await api.call("GET", `/challenges/${shared.id}`)).body.entries).toMatchObject([
        { name: PLACEHOLDER },
        { name: PLACEHOLDER },
      ]);
      await decide("denyName", "bob");
      await decide("banPlayer", await playerId("joe"));
      expect(await names("ann")).toEqual([PLACEHOLDER]);
      await as("bob", "DELETE", "/me");
      expect(await names("ann")).toEqual([]);
    });

    test("has one row for an account, with the better of its own and its guest's", async () => {
      const shared = await share();
      await makeAccount(api, [botPlayer("laptop")], "bob");
      await shared.answer("laptop", 300);
      const { score } = (await shared.answer("phone", 900)).body;
      await signIn(api, botPlayer("phone"), "bob");
      expect((await shared.read("laptop")).entries).toMatchObject([{ score, isYou: true }]);
    });

    test("on a daily run gives away nothing until that day's board closes", async () => {
      const shared = await share({ mode: "daily" });
      const { request } = await botRun({ mode: "daily", player: "bob", until: ({ tick }) => tick > 600, retire: true });
      expect(await shared.read("bob")).toMatchObject({ record: null, sender: { score: shared.score } });
      expect([(await pageOf(shared.id)).status, (await shared.send(request)).code]).toEqual([200, "board_still_open"]);
      api.clock.aheadMs = 3 * DAY_MS;
      expect([(await shared.read("bob")).record, (await shared.send(request)).status]).toEqual([
        shared.request.record,
        200,
      ]);
    });
  });
});
