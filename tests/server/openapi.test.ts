import { once } from "node:events";
import express from "express";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { checkAnswers, operationsOf } from "../../scripts/harness/described.ts";
import { describeApi } from "../../server/http/openapi.ts";
import { serve } from "../../server/http/route.ts";
import { OUTER_ROUTES, ROUTES } from "../../server/routes.ts";
import { serveOnAnyDatabase } from "../support/servers.ts";

test("the server describes each route once, and every reference leads somewhere", async () => {
  const server = await serveOnAnyDatabase();
  onTestFinished(() => server.stop());
  const { body } = await server.call("GET", "/openapi.json");
  const ids = new Set(operationsOf(body).map(([, { operationId }]) => operationId));
  expect(ids.size).toBe(ROUTES.length + OUTER_ROUTES.length);
  const referred = Array.from(JSON.stringify(body).matchAll(/"\$ref":"(.*?)"/g), ([, target]) => target);
  expect(new Set(referred)).toEqual(
    new Set(Object.keys(body.components.schemas).map((id) => `#/components/schemas/${id}`)),
  );

  const { parameters, requestBody, security, "x-rate-limits": limits } = body.paths["/api/v1/saves/{mode}"].put;
  expect(parameters).toMatchObject([{ name: "mode", in: "path", required: true }]);
  expect(requestBody.content["application/json"].schema).toMatchObject({
    properties: { record: { $ref: "#/components/schemas/Record" }, replace: { default: false } },
    required: ["runId", "record"],
  });
  expect(security).toEqual([{ player: [] }]);
  expect(limits).toEqual({ address: { requests: 3000, seconds: 60 }, player: { requests: 120, seconds: 60 } });
  const query = body.paths["/api/v1/leaderboard"].get.parameters.map(({ name }) => name);
  expect(query).toEqual(expect.arrayContaining(["mode", "story", "language", "around"]));
});

const [pet] = serve(
  {
    "GET /pet": {
      summary: "Get the pet",
      auth: "player",
      input: z.object({}),
      answer: z.object({ legs: z.int() }).meta({ id: "Pet" }),
      errors: ["club_full"],
    },
  },
  { "GET /pet": async () => ({ legs: 4 }) },
);
const refusal = (code) => ({ error: { code, message: "No." } });

test.each([
  ["a declared answer", 200, { legs: 4 }, undefined],
  ["a declared error", 409, refusal("club_full"), undefined],
  ["a field of another type", 200, { legs: "4" }, "legs"],
  ["a missing field", 200, {}, "legs"],
  ["another field", 200, { legs: 4, tail: true }, "tail"],
  ["another code", 409, refusal("race_full"), "code"],
  ["another status", 418, refusal("club_closed"), "status"],
  ["a limit without its time", 429, refusal("rate_limited"), "Retry-After"],
  ["a page", 200, "<p>", "text/html"],
  ["a success without credentials", 200, { legs: 4 }, "credentials", {}],
])(
  "the check on tests' servers judges %s",
  async (_, status, body, fault, headers = { Authorization: "Bearer a.b" }) => {
    const verdicts = [];
    const server = express()
      .use(checkAnswers(describeApi({ Pets: [pet] }), (verdict) => verdicts.push(verdict)))
      .use((_request, response) => response.status(status).send(body))
      .listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    await (await fetch(`http://127.0.0.1:${server.address().port}/api/v1/pet`, { headers })).text();
    await expect
      .poll(() => verdicts)
      .toEqual([{ operation: "GET /api/v1/pet", status, fault: fault && expect.stringContaining(fault) }]);
  },
);
