import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, describe, expect, test, vi } from "vitest";
import { Refusal } from "../../src/protocol/errors.ts";
import { Api, TryLater } from "../../src/sync/api.ts";
import { backOffMs, Flusher } from "../../src/sync/flusher.ts";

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
  await expect(new Api(url).submit({})).rejects.toBeInstanceOf(TryLater);
});

test("a 429 means try later, after the time that it asks for", async () => {
  answer = (response) => response.writeHead(429, { "Retry-After": "7" }).end(refusal("rate_limited"));
  await expect(new Api(url).submit({})).rejects.toMatchObject({ retryAfterMs: 7000 });
});

test("a reply that never ends times out", async () => {
  answer = (response) => response.writeHead(200).write("{");
  await expect(new Api(url, 100).submit({})).rejects.toBeInstanceOf(TryLater);
});

test("our own 4xx is final and carries the reason", async () => {
  answer = (response) => response.writeHead(422).end(refusal("score_too_low"));
  await expect(new Api(url).submit({})).rejects.toEqual(new Refusal("score_too_low", "Because."));
});

describe("back-off", () => {
  test("doubles from 2 s up to 5 minutes", () => {
    expect([1, 2, 3, 20].map((failures) => backOffMs(failures, 0.5))).toEqual([2000, 4000, 8000, 300_000]);
  });

  test("honours Retry-After even when asked to flush, then retries until done", async () => {
    vi.useFakeTimers();
    const results = [
      { isDone: false, retryAfterMs: 60_000 },
      { isDone: false, retryAfterMs: 0 },
      { isDone: true, retryAfterMs: 0 },
    ];
    const flushOnce = vi.fn(async () => results.shift());
    const flusher = new Flusher(flushOnce);
    await flusher.request();
    await vi.advanceTimersByTimeAsync(59_000);
    await flusher.request();
    expect(flushOnce).toHaveBeenCalledTimes(1);
    await vi.advanceTimersByTimeAsync(600_000);
    expect(flushOnce).toHaveBeenCalledTimes(3);
    vi.useRealTimers();
  });
});
