import { once } from "node:events";
import { connect } from "node:net";
import { PassThrough } from "node:stream";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { botPlayer } from "../../scripts/bot-run.ts";
import { readBody } from "../../server/http/body.ts";
import { BodyTooSlow } from "../../server/http/errors.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { serveOnAnyDatabase } from "../support/servers.ts";

let api;
// A player's allowance is 3 a minute.
beforeAll(async () => void (api = await serveOnAnyDatabase({ RATE_LIMIT_SCALE: "0.025" })));
afterAll(() => api.stop());

/** Begins a chunked request, and gives all that is answered by the time the server closes the connection. */
function begin(line) {
  const socket = connect(new URL(api.url).port, "127.0.0.1").on("error", () => undefined);
  socket.write(`${line} HTTP/1.1\r\nHost: t9\r\nTransfer-Encoding: chunked\r\n\r\n`);
  let text = "";
  socket.on("data", (chunk) => (text += chunk));
  return { socket, answer: new Promise((resolve) => socket.on("close", () => resolve(text))) };
}

test.concurrent.for([
  ["POST /api/v1/submit", "413"],
  ["POST /nowhere", "404"],
  ["GET /health", "200"],
])("an endless body to %s is answered %s and cut off", async ([line, status], { expect }) => {
  const { socket, answer } = begin(line);
  const chunk = `10000\r\n${" ".repeat(0x10000)}\r\n`;
  // What the system's buffers take in is well under this.
  const most = 30 * 1024 * 1024;
  while (!socket.destroyed && socket.bytesWritten < most) await new Promise((resolve) => socket.write(chunk, resolve));
  expect(socket.destroyed).toBe(true);
  expect(await answer).toContain(`HTTP/1.1 ${status}`);
});

test("a body that stalls gets a 408 that no app takes as final", async () => {
  const { arrivalSeconds } = LIMITS;
  LIMITS.arrivalSeconds = 0;
  onTestFinished(() => void (LIMITS.arrivalSeconds = arrivalSeconds));
  const { socket } = begin("POST /api/v1/submit");
  expect(String(await once(socket, "data"))).toMatch(/^HTTP\/1.1 408[^]*text\/plain[^]*too slowly/);
  socket.destroy();
});

describe("a slow body", () => {
  async function sendFor(seconds, bytesPerSecond) {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const request = Object.assign(new PassThrough(), { get: (name) => ({ "transfer-encoding": "chunked" })[name] });
    const reading = readBody(request).catch((error) => error);
    for (let second = 0; second < seconds; second++) {
      request.write(" ".repeat(bytesPerSecond));
      await vi.advanceTimersByTimeAsync(1000);
    }
    request.end();
    return reading;
  }

  test("is refused at 15 s if it only drips", async () => {
    expect(await sendFor(14, 1)).toHaveLength(14);
    expect(await sendFor(15, 1)).toBeInstanceOf(BodyTooSlow);
  });

  test("may take a minute if it keeps coming", async () => {
    expect(await sendFor(60, 4096)).toHaveLength(60 * 4096);
  });
});

test.each(["token", "body"])("a player who is named in the %s is counted before the body is parsed", async (place) => {
  const player = botPlayer(place);
  const send = () =>
    place === "token"
      ? api.as(player, "POST", "/submit", "{")
      : api.call("POST", "/submit", `{"player": ${JSON.stringify(player, null, 2)},`);
  const codes = [];
  for (let call = 0; call < 4; call++) codes.push((await send()).code);
  expect(codes).toEqual(["bad_json", "bad_json", "bad_json", "rate_limited"]);
});

test("a body cannot have itself counted against a decoy alone", async () => {
  const codes = [];
  for (let call = 0; call < 4; call++) {
    const body = { decoy: { player: botPlayer(`decoy ${call}`) }, player: botPlayer("eve") };
    codes.push((await api.call("POST", "/start", body)).status);
  }
  expect(codes).toEqual([200, 200, 200, 429]);
});
