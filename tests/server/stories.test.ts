import { once } from "node:events";
import express from "express";
import { pino } from "pino";
import sharp from "sharp";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { botRun } from "../../scripts/bot-run.ts";
import { Postgres, sql } from "../../scripts/harness/postgres.ts";
import { spawnServer } from "../../scripts/harness/server-process.ts";
import { readSettings } from "../../server/settings.ts";
import { writeTodaysStory } from "../../server/stories/schedule.ts";
import { SHIPPED_STORIES } from "../../src/core/ward/stories/index.ts";
import { DAY_MS, utcDay } from "../../src/protocol/days.ts";
import { havePostgres } from "../support/needs.ts";
import { clientOf, DATABASE, onEachDatabase } from "../support/servers.ts";

const grain = { width: 1024, height: 1024, channels: 3, noise: { type: "gaussian", mean: 128, sigma: 30 } };
const WEBP = await sharp({ create: grain }).webp({ effort: 0 }).toBuffer();
/** What the model spends before it writes a word of the story. */
const THINKING_TOKENS = 16_000;
const draft = (changes = {}) => ({ ...SHIPPED_STORIES[0], id: undefined, title: "A New Case", ...changes });
const message = (input, stop_reason = "tool_use") => [
  200,
  {
    id: "msg_1",
    type: "message",
    role: "assistant",
    model: "m",
    stop_reason,
    content: [
      { type: "thinking", thinking: "", signature: "s" },
      { type: "tool_use", id: "toolu_1", name: "file_case", input },
    ],
    usage: { input_tokens: 1, output_tokens: 1 },
  },
];
const failure = (status, type, text = "No.") => [status, { type: "error", error: { type, message: text } }];

/** Stands in for the Messages API and for Recraft, as each is documented. */
const outside = { replies: [], requests: [], portraitStatus: 200, portrait: WEBP, gate: undefined };
const standIn = express()
  .use(express.json())
  .post("/v1/messages", async (request, response) => {
    outside.requests.push(request.body);
    const [status, body] =
      (request.get("x-api-key") ?? request.get("authorization").replace("Bearer ", "")) === "right" &&
      request.get("anthropic-version")
        ? outside.replies.shift()
        : failure(401, "authentication_error");
    if (status === 200 && request.body.max_tokens < THINKING_TOKENS + 1000) body.stop_reason = "max_tokens";
    await outside.gate;
    setTimeout(() => response.status(status).json(body), 50);
  })
  .post("/recraft/images/generations", (request, response) => {
    const isValid =
      request.get("authorization") === "Bearer paint" &&
      request.body.response_format === "b64_json" &&
      request.body.prompt.length <= 1000;
    response
      .status(isValid ? outside.portraitStatus : 400)
      .json({ data: [{ b64_json: outside.portrait.toString("base64") }] });
  })
  .listen(0, "127.0.0.1");
await once(standIn, "listening");
afterAll(() => standIn.close().closeAllConnections());
const url = `http://127.0.0.1:${standIn.address().port}`;
const KEYS = {
  ANTHROPIC_API_KEY: "right",
  ANTHROPIC_BASE_URL: url,
  RECRAFT_API_KEY: "paint",
  RECRAFT_BASE_URL: `${url}/recraft`,
};

onEachDatabase((serve) => {
  let api;
  let nowMs;
  beforeAll(async () => void (api = await serve()));
  afterAll(() => api.stop());
  beforeEach(async () => {
    Object.assign(outside, { replies: [], requests: [], portraitStatus: 200, portrait: WEBP });
    nowMs = Date.parse("2027-03-01T00:00:00Z");
    await api.db.query("truncate stories, story_attempts");
  });
  /** Keeps nothing between calls, so each is as a process that has just started. */
  const look = (keys = {}) =>
    writeTodaysStory(
      { db: api.db, settings: readSettings({ ...KEYS, ...keys }), log: pino({ level: "silent" }), now: () => nowMs },
      new AbortController().signal,
    );
  const list = async () => (await api.call("GET", "/stories")).body;
  async function expectSmallPortrait() {
    const response = await fetch(`${api.url}/api/v1/stories/2027-03-01/portrait`);
    const bytes = Buffer.from(await response.arrayBuffer());
    expect(response.headers.get("Content-Type")).toBe("image/jpeg");
    expect(await sharp(bytes).metadata()).toMatchObject({ format: "jpeg", width: 192, height: 192 });
    expect(bytes.length).toBeLessThan(15_000);
  }

  test("a large WebP that release 1 stored is sent as a small JPEG, and the original is kept", async () => {
    await api.db.query("insert into stories values ('2027-03-01', '{}', $1, 'image/webp')", [WEBP]);
    await Promise.all([expectSmallPortrait(), expectSmallPortrait()]);
    await expectSmallPortrait();
    const [{ portrait_original }] = await api.db.query("select portrait_original from stories");
    expect(WEBP.equals(portrait_original)).toBe(true);
  });

  test("an answer that is no picture leaves the story without one", async () => {
    Object.assign(outside, { replies: [message(draft())], portrait: WEBP.subarray(0, 40) });
    await look();
    expect((await list()).stories).toMatchObject([{ hasPortrait: false }]);
  });

  test("a story is asked for by forced tool use, stored with its portrait, and can be won for a rank", async () => {
    outside.replies = [message(draft({ introduction: "It’s a long — and a very strange — story, this one…" }))];
    await look();
    expect(outside.requests).toMatchObject([
      {
        tool_choice: { type: "tool", name: "file_case" },
        tools: [{ input_schema: { type: "object", required: expect.arrayContaining(["chapters"]) } }],
      },
    ]);
    expect((await list()).stories).toMatchObject([{ id: "2027-03-01", title: "A New Case", hasPortrait: true }]);
    await expectSmallPortrait();
    expect(await api.db.query("select portrait_type from stories")).toEqual([{ portrait_type: "image/jpeg" }]);
    const { body: story } = await api.call("GET", "/stories/2027-03-01");
    expect(story.introduction).toBe("It's a long - and a very strange - story, this one...");
    const { request, result } = await botRun({ mode: "ward", choices: { story }, keysPerSecond: 6, errorRate: 0.02 });
    expect((await api.submit(request)).body).toMatchObject({ rank: 1, score: result.score });
    const totals = await Promise.all(
      ["", "&way=camera", "&difficulty=nightmare"].map(
        async (more) => (await api.board(`mode=ward&season=2&story=2027-03-01${more}`)).total,
      ),
    );
    expect(totals).toEqual([1, 0, 0]);
  });

  test.each([
    ["seven chapters", message(draft({ chapters: SHIPPED_STORIES[0].chapters.slice(1) }))],
    ["chapters out of order", message(draft({ chapters: SHIPPED_STORIES[0].chapters.toReversed() }))],
    ["profanity", message(draft({ title: "Oh Shit" }))],
    ["an untypeable name", message(draft({ patientName: "Zoë Ω" }))],
    ["a taken title", message(draft({ title: "lights out" }))],
    ["a cut-off reply", message(draft(), "max_tokens")],
    ["429", failure(429, "rate_limit_error")],
    ["529", failure(529, "overloaded_error")],
  ])("after %s it is tried again five minutes later, across a restart", async (_, reply) => {
    outside.replies = [reply, message(draft())];
    await look();
    nowMs += 299_000;
    await look();
    expect([outside.requests.length, (await list()).stories.length]).toEqual([1, 0]);
    nowMs += 1000;
    await look();
    expect([outside.requests.length, (await list()).stories.length]).toEqual([2, 1]);
  });

  test.each([
    ["right", 4],
    ["wrong", 1],
  ])("with the %s key it gives up after %i tries, until the next day", async (key, tries) => {
    outside.replies = Array(9).fill(failure(529, "overloaded_error"));
    for (let attempt = 0; attempt < 6; attempt++, nowMs += 300_000) await look({ ANTHROPIC_API_KEY: key });
    expect(outside.requests).toHaveLength(tries);
    nowMs += DAY_MS;
    await look({ ANTHROPIC_API_KEY: key });
    expect(outside.requests).toHaveLength(tries + 1);
  });

  test("several callers at once make one story, and a failed portrait does not stop it", async () => {
    Object.assign(outside, { replies: [message(draft())], portraitStatus: 500 });
    await Promise.all([look(), look(), look()]);
    nowMs += 3_600_000;
    await look();
    expect([outside.requests.length, (await list()).stories]).toMatchObject([1, [{ hasPortrait: false }]]);
  });

  test("a model that refuses forced tool use is asked without it", async () => {
    outside.replies = [
      failure(400, "invalid_request_error", "tool_choice: not supported for this model."),
      message(draft()),
    ];
    await look();
    expect([outside.requests[1].tool_choice, (await list()).stories.length]).toEqual([{ type: "auto" }, 1]);
  });

  test("a server with a key writes today's case by itself, and it stays up the next day until there is another", async () => {
    outside.replies = [message(draft()), failure(529, "overloaded_error")];
    const server = await serve(KEYS);
    onTestFinished(() => server.stop());
    const today = utcDay(Date.now());
    await expect.poll(async () => (await server.call("GET", "/stories")).body.daily).toBe(today);
    server.clock.aheadMs = DAY_MS;
    expect((await server.call("GET", "/stories")).body.daily).toBe(today);
  });

  test("a loss and a shortened story are refused, and a metronome is held", async () => {
    const submit = async (options) =>
      api.submit((await botRun({ mode: "ward", keysPerSecond: 6, ...options })).request);
    expect((await submit({ errorRate: 0.3 })).code).toBe("not_a_win");
    expect((await submit({ choices: { story: { ...SHIPPED_STORIES[0], chapters: ["Too short."] } } })).code).toBe(
      "bad_record",
    );
    expect((await submit({ timing: "even" })).body.status).toBe("held");
  });

  test("a query that names no season gets the newest one's board", async () => {
    const choices = { story: SHIPPED_STORIES[3] };
    const scores = [];
    for (const season of [1, 2]) {
      const { request } = await botRun({ mode: "ward", season, choices, player: `in ${season}`, keysPerSecond: 6 });
      scores.push((await api.submit(request)).body.score);
    }
    const board = async (more) => (await api.board(`mode=ward&story=${choices.story.id}${more}`)).entries;
    expect([await board("&season=1"), await board("")]).toMatchObject(scores.map((score) => [{ score }]));
  });
});

if (DATABASE === "Postgres")
  test.runIf(havePostgres())("two server processes that start together make one story, and both serve it", async () => {
    const postgres = await Postgres.create();
    onTestFinished(() => postgres.destroy());
    const settings = { ...KEYS, DATABASE_URL: await postgres.createDatabase() };
    const starting = Promise.all([spawnServer(settings), spawnServer(settings)]);
    // No reply comes until both have looked and found no story.
    Object.assign(outside, { replies: [message(draft()), message(draft())], requests: [], gate: starting });
    const servers = await starting;
    for (const server of servers)
      await expect
        .poll(async () => (await clientOf(server.url).call("GET", "/stories")).body.stories)
        .toMatchObject([{ title: "A New Case" }]);
    await Promise.all(servers.map((server) => server.stop()));
    expect(outside.requests).toHaveLength(1);
    expect(await sql(settings.DATABASE_URL, "select attempts from story_attempts")).toEqual([{ attempts: 1 }]);
  });
