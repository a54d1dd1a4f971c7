import { expect, test } from "vitest";
import { readStored } from "../../../../scripts/harness/stored-data.ts";
import { choose, click, go, heading, see, useApp } from "../../../support/app.ts";
import { audit } from "../../../support/audit.ts";
import { wordNumbered, workbookOf } from "./files.ts";

const app = useApp();

async function openLists(options) {
  const page = await app.newPage(options);
  await page.goto(`${app.server.url}/#/hunt/lists`);
  await heading(page, "Own word lists");
  return page;
}

const open = (page, name, content) =>
  page.getByLabel("File to import").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const savedWords = async (page) => Object.values(await readStored(page, "hunt/list/")).map(({ words }) => words);

test("by keypad, one press brings a heading back or drops a group, and a reload keeps both", async () => {
  const page = await openLists();
  await open(page, "week.md", "word\n1. work - a job\n2. world\nபூனை\n\n## Later\nworm\nworth\nWork");
  await heading(page, "Preview: 4 words");
  await see(page, "In a script that cannot be played yet");
  await audit(page, "list-preview");
  await choose(page, "Drop all of Later");
  await heading(page, "Preview: 2 words");
  await page.getByRole("button", { name: "Use all of Headings" }).focus();
  await go(page, "ArrowRight", "Preview: 2 words");
  await go(page, "Enter", "Preview: 3 words");
  await expect.poll(async () => (await readStored(page, "hunt/draft"))["hunt/draft"].moved).toHaveLength(4);
  await page.reload();
  await heading(page, "Preview: 3 words");
  await go(page, "#", "Own word lists");
  await expect.poll(() => savedWords(page)).toEqual([["word", "work", "world"]]);
});

test("a workbook's reader is fetched only for a workbook, and a double tap on a sheet moves nothing", async () => {
  const page = await app.newPage({ screen: "touch" });
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(`${app.server.url}/#/hunt/lists`);
  await open(page, "photo.txt", Buffer.concat([Buffer.from([0xff, 0xd8, 0xff]), Buffer.alloc(2_000_000)]));
  await see(page, "This is a picture (JPEG)");
  expect(fetched.join()).not.toContain("workbook");

  // Padded to the size at which the reader, left to itself, would unpack in a worker.
  await open(page, "term.xlsx", workbookOf({ A: [["cat"], ["dog"]], B: [["fox"], ["ox"]], C: " ".repeat(600_000) }));
  await heading(page, "Which sheet holds the words?");
  expect(fetched.join()).toContain("mode-workbook");
  await page.getByRole("button", { name: "B fox, ox" }).dblclick({ position: { x: 300, y: 20 } });
  await heading(page, "Preview: 2 words");
  await page.getByRole("button", { name: /cat/ }).tap();
  await click(page, "Save and use");
  await expect.poll(() => savedWords(page)).toEqual([["cat", "fox", "ox"]]);
});

test("thousands of pieces are shown a page at a time, and a list over the limit can be cut to it", async () => {
  const page = await openLists({ screen: "desktop" });
  const words = Array.from({ length: 5000 }, (_, index) => wordNumbered(index));
  await open(page, "all.csv", words.map((word) => `${word},A sentence that holds ${word}.`).join("\n"));
  await heading(page, "Preview: 5,000 words");
  expect(await page.getByRole("button").count()).toBeLessThan(100);
  await click(page, "Save and use");
  await see(page, "Leave out 4,000 words first.");
  await audit(page, "list-long", { withAxe: false });
  await click(page, "Keep the first 1,000");
  await click(page, "Previous");
  await click(page, words.at(-1));
  await heading(page, "Preview: 1,001 words");
  await click(page, "Edit the words as text");
  expect(await page.getByLabel("Or paste").inputValue()).toBe([...words.slice(0, 1000), words.at(-1)].join("\n"));
});
