import { expect, test } from "vitest";
import { OUTER_ROUTES, ROUTES } from "../../server/routes.ts";
import { CONTRACT } from "../../src/protocol/contract/index.ts";

test("the server serves each route of the contract once, and no other", () => {
  const served = [...ROUTES, ...OUTER_ROUTES].map(({ method, path }) => `${method.toUpperCase()} ${path}`);
  expect(served.sort()).toEqual(Object.keys(CONTRACT).sort());
});
