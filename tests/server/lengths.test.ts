import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROUTES } from "../../server/routes.ts";
import { MAX_SETUP_LENGTH } from "../../src/core/engine/record.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { runScoring } from "../support/runs.ts";
import { ADMIN_TOKEN, serveOnAnyDatabase } from "../support/servers.ts";

const LONG = "a".repeat(LIMITS.fields.characters + 1);
/** Normalising puts these in order, in quadratic time. */
const ACCENTS = `a${"\u0301\u0316".repeat(60_000)}`;

let server;
beforeAll(async () => void (server = await serveOnAnyDatabase()));
afterAll(() => server.stop());

describe.each([...ROUTES.map(({ method, path }) => [method.toUpperCase(), `/api/v1${path}`]), ["GET", "/api/tts"]])(
  "%s %s",
  (method, path) => {
    const send = ({ segment = "1", query = "", headers, body }) =>
      fetch(`${server.url}${path.replace(/:\w+/g, segment)}?${query}`, {
        method,
        headers: { Authorization: `Bearer ${ADMIN_TOKEN}`, ...headers },
        body,
      });
    const refusal = async (parts) => (await (await send(parts)).json()).error.message;

    test("refuses a long query, path or header before any work", async () => {
      expect(await refusal({ query: `text=${LONG}` })).toBe('"text" is too long.');
      expect(await refusal({ query: `text=a&text=${LONG}` })).toBe('"text.1" is too long.');
      expect(await refusal({ headers: { Authorization: `Bearer ${LONG}` } })).toBe('"Authorization" is too long.');
      if (path.includes(":")) expect(await refusal({ segment: LONG })).toMatch(/^"\w+" is too long/);
      expect((await send({ headers: { "X-Forwarded-For": "1".repeat(LIMITS.headerBytes) } })).status).toBe(431);
      expect(await server.count("players")).toBe(0);
    });

    if (method === "GET") return;
    test("refuses a long, wide or deep body before any work", async () => {
      for (const [body, message] of [
        [{ name: ACCENTS }, '"name" is too long.'],
        [{ player: { secret: LONG } }, '"player.secret" is too long.'],
        [{ record: { setup: LONG } }, '"record.setup" is too long.'],
        [{ inputs: LONG }, '"inputs" is too long.'],
        [{ [LONG]: 1 }, "A field's name is too long."],
        [{ list: Array(LIMITS.fields.count).fill(0) }, "The request has too many fields."],
      ])
        expect(await refusal({ body: JSON.stringify(body) })).toBe(message);
      expect(await refusal({ body: "[".repeat(100_000) + "]".repeat(100_000) })).toBe(
        "The request is nested too deeply.",
      );
      expect(await server.count("players")).toBe(0);
    });
  },
);

test("a record's inputs may be long, and its longest setup fits a field", async () => {
  const { request } = await runScoring(20_000, "ann");
  expect(request.record.inputs.length).toBeGreaterThan(LIMITS.fields.characters);
  expect((await server.submit(request)).status).toBe(200);
  expect(MAX_SETUP_LENGTH).toBeLessThanOrEqual(LIMITS.fields.characters);
  await server.reset();
});
