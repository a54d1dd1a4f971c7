import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { normaliseName } from "../../src/protocol/names.ts";
import { selfSeed } from "../../src/protocol/seeds.ts";

test.each([
  ["  Ana   María ", "Ana María"],
  ["Zoe\u0308", "Zoë"],
  ["O’Neil\u00a0— Jr…", "O'Neil - Jr..."],
  ["می\u200cخواهم", "می\u200cخواهم"],
  ["🧙".repeat(20), "🧙".repeat(20)],
])("%s is stored as %s", (typed, stored) => {
  expect(normaliseName(typed)).toBe(stored);
});

test.each([
  ["", /at least one/],
  ["\u200b\u3164", /at least one/],
  ["a".repeat(21), /at most 20/],
  ["a\u202eb", /direction/],
  ["a\nb", /control/],
  ["a\u0000", /control/],
  ["a\ud800", /control/],
])("%j is refused with the reason", (typed, reason) => {
  expect(() => normaliseName(typed)).toThrow(reason);
});

test("a self-made seed is the start of a SHA-256", () => {
  expect(selfSeed("ab", "cd")).toBe(createHash("sha256").update("t9-wizard/seed/ab/cd").digest("hex").slice(0, 32));
});
