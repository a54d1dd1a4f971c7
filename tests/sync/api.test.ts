import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, describe, expect, test, vi } from "vitest";
import { Refusal } from "../../src/protocol/errors.ts";
import { Api } from "../../src/sync/api.ts";
import { TryLater } from "../../src/sync/try-later.ts";
import { backOffMs, SyncScheduler } from "../../src/sync/scheduler.ts";
import { Device } from "../support/device.ts";

let answer;
const server = createServer((_, response) => answer(response)).listen(0, "127.0.0.1");
await once(server, "listening");
afterAll(() => (server.closeAllConnections(), server.close()));
const url = `http://127.0.0.1:${server.address().port}`;
const refusal = (code) => JSON.stringify({ error: { code, message: "Because." } });

test.each([
  ["a 500", 500, refusal("internal")],
  ["a 503", 503, refusal("unavailable")],
  ["a captive portal's page", 200, "<html>Sign in to the Wi-Fi</html>"],
  ["a captive portal's JSON", 200, '{"portal":true}'],
  ["a proxy's 403", 403, "Forbidden"],
])("%s means try later", async (_, status, body) => {
  answer = (response) => response.writeHead(status).end(body);
  await expect(new Api(url).call("POST /submit", {})).rejects.toBeInstanceOf(TryLater);
});

const record = { mode: "quest", season: 1, seed: "0", ticks: 1, inputs: "" };
const side = {
  name: "Ann",
  isYou: false,
  score: 1,
  won: false,
  wave: 1,
  controls: "a newer kind",
  wordsPerMinute: null,
  accuracy: 1,
};
const save = { runId: "a", startedBy: "b", record, score: 1, wave: 1, savedAt: "2026-01-01T00:00:00Z" };
const board = { mode: "quest", season: 1, day: null, controls: "all", total: 0, offset: 0, entries: [], you: null };
const challenge = { id: "a", link: "b", mode: "quest", day: null, sender: side, record, entries: [], total: 0 };

test.each([
  ["GET /challenges/:id", challenge, { sender: null }],
  ["GET /saves", { saves: [save] }, { saves: [{ ...save, record: "lost" }] }],
  ["GET /leaderboard", board, { entries: [{ rank: 1 }] }],
  ["GET /runs/:id", { runId: "a", name: "Ann", score: 1, record }, { name: {} }],
])("the answer to %s is passed on whole, unless it is damaged", async (name, sound, damage) => {
  answer = (response) => response.end(JSON.stringify({ ...sound, newer: 1 }));
  expect(await new Api(url).call(name, { id: "a" })).toEqual({ ...sound, newer: 1 });
  answer = (response) => response.end(JSON.stringify({ ...sound, ...damage }));
  await expect(new Api(url).call(name, { id: "a" })).rejects.toMatchObject({ reason: "fault" });
});

test("a 429 means try later, after the time that it asks for", async () => {
  answer = (response) => response.writeHead(429, { "Retry-After": "7" }).end(refusal("rate_limited"));
  await expect(new Api(url).call("POST /submit", {})).rejects.toMatchObject({ retryAfterMs: 7000 });
});

test("a reply that never ends times out", async () => {
  answer = (response) => response.writeHead(200).write("{");
  await expect(new Api(url, 100).call("POST /submit", {})).rejects.toBeInstanceOf(TryLater);
});

test("our own 4xx is final and carries the reason", async () => {
  answer = (response) => response.writeHead(422).end(refusal("score_too_low"));
  await expect(new Api(url).call("POST /submit", {})).rejects.toEqual(new Refusal("score_too_low", "Because."));
});

describe("back-off", () => {
  test("doubles from 2 s up to 5 minutes", () => {
    expect([1, 2, 3, 20].map((failures) => backOffMs(failures, 0.5))).toEqual([2000, 4000, 8000, 300_000]);
  });

  test("honours Retry-After even when asked to sync, then retries until done", async () => {
    const device = new Device({ url });
    await device.play(await device.open());
    const failures = [new TryLater("busy", 60_000), new TryLater()];
    const submits = vi.fn(async () => (failures.length > 0 ? Promise.reject(failures.shift()) : { status: "ranked" }));
    device.line.call = async (name) => (name === "POST /submit" ? submits() : { tickets: [] });
    vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
    const scheduler = new SyncScheduler(device.services, "");
    await scheduler.request(false);
    vi.advanceTimersByTime(59_000);
    await scheduler.request(false);
    expect(submits).toHaveBeenCalledTimes(1);
    for (const count of [2, 3]) {
      vi.runOnlyPendingTimers();
      await scheduler.running;
      expect(submits).toHaveBeenCalledTimes(count);
    }
    expect([vi.getTimerCount(), await device.store().count("outbox/")]).toEqual([0, 0]);
    vi.useRealTimers();
  });
});
