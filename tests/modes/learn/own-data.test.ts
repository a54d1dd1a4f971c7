import { expect, test } from "vitest";
import { loadChoices, saveChoice } from "../../../src/modes/learn/choices.ts";
import { ownData } from "../../../src/modes/learn/own-data.ts";
import { TEXT_KEY } from "../../../src/modes/learn/own-text.ts";
import { readFile } from "../../../src/storage/export-format.ts";
import { exportEverything } from "../../../src/storage/exporting.ts";
import { importEverything } from "../../../src/storage/importing.ts";
import { Device } from "../../support/device.ts";

async function learner(choices = {}, text = "") {
  const device = new Device({ url: "" });
  const store = device.store(await device.open());
  for (const [name, value] of Object.entries(choices)) await saveChoice(store, name, value);
  if (text) await store.put(TEXT_KEY, { text, typedWords: 2 });
  return store;
}

const exported = (store) => exportEverything(store, { learn: ownData });
const bring = (store, file) => importEverything(store, readFile(file), { learn: ownData });

test("an export brings the course's options and the learner's text, and the options then sync", async () => {
  const file = await exported(await learner({ goal: "15", "layout-en": "dvorak" }, "call me soon"));
  const store = await learner();
  expect((await bring(store, file)).notes).toEqual([]);
  expect(await loadChoices(store, "en")).toEqual({ goalMinutes: 15, layout: "dvorak" });
  expect(await store.get(TEXT_KEY)).toMatchObject({ text: "call me soon", typedWords: 2 });
  expect(await store.ids("outbox/learnChoice/")).toEqual(["goal", "layout-en"]);
});

test("a later option and another text stay, and the import says so of the text", async () => {
  const file = await exported(await learner({ goal: "15", target: "30" }, "call me soon"));
  const store = await learner({ goal: "2" }, "see you later");
  expect((await bring(store, file)).notes).toEqual([expect.stringContaining("keeps the text")]);
  expect(await loadChoices(store, "en")).toEqual({ goalMinutes: 2, targetWpm: 30 });
  expect((await store.get(TEXT_KEY)).text).toBe("see you later");
});

test.each([null, { choices: { goal: 5 } }, { choices: {}, ownText: { text: "", typedWords: 0 } }])(
  "a damaged part %j is named, and nothing is imported",
  async (learn) => {
    const file = { ...JSON.parse(await exported(await learner())), name: "Ann", learn };
    const store = await learner();
    await expect(bring(store, JSON.stringify(file))).rejects.toThrow("course options are damaged");
    expect(await store.get("name")).toBeUndefined();
  },
);
