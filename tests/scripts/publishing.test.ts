import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { buildWordBank } from "../../scripts/content/word-bank.ts";
import { checkListing, listings } from "../../scripts/kaios/manifests.ts";

test("every language's listing is within the store's limits, and one past them is refused", () => {
  const { "ru-RU": russian } = listings();
  expect(() => checkListing("ru-RU", { ...russian, subtitle: "я".repeat(40) })).not.toThrow();
  expect(() => checkListing("ru-RU", { ...russian, subtitle: "я".repeat(41) })).toThrow("subtitle for ru-RU has 41");
  expect(() => checkListing("ru-RU", { ...russian, name: "я".repeat(21) })).toThrow("at most 20");
});

test("the builds name their libraries, the service worker's too, and the data's own terms", () => {
  const { libraries, notices, sources } = JSON.parse(readFileSync("dist/web/credits.json", "utf8"));
  const textOf = (all, start) => all.find(({ name }) => name.startsWith(start)).text;
  for (const name of ["preact ", "workbox-routing "]) expect(textOf(libraries, name)).toContain("Copyright");
  expect(textOf(notices, "CMU")).toContain("Carnegie Mellon University. All rights reserved.");
  expect(sources).toContainEqual(expect.objectContaining({ what: "Andika" }));
  expect(readFileSync("dist/server/LICENSES.md", "utf8")).toContain("fast-png");
});

test("a new word bank keeps only suitable dictionary words, by length", () => {
  const bank = buildWordBank(["the", "to", "john", "don't", "2020", "a", "shit", "and"]);
  expect(bank.slice(0, 3)).toEqual([["to"], ["and", "the"], []]);
});
