import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { questContentHash, questGoldenOf, questSealPath } from "../../scripts/golden-quest.ts";
import { wardSealPath } from "../../scripts/golden-ward.ts";
import { goldenOf, sealPath } from "../../scripts/golden.ts";
import { course } from "../../src/core/quest/course.ts";
import { playQuestBot } from "../../src/core/quest/bot/bot.ts";
import { SPELL_IDS } from "../../src/core/quest/ids.ts";
import { lexiconOf } from "../../src/core/quest/lexicon.ts";
import { progressOf } from "../../src/core/quest/progress/progress.ts";
import { questRules } from "../../src/core/quest/rules.ts";
import { loadSeason } from "../../src/core/quest/seasons/index.ts";

// Every list that all seasons share gets a row, at the front, where it would shift the most.
vi.mock("../../src/core/quest/ids.ts", async (original) => {
  const ids = await original();
  return {
    ...ids,
    SCHOOLS: ["shadow", ...ids.SCHOOLS],
    SPELLS_BY_SCHOOL: { shadow: ["dud"], ...ids.SPELLS_BY_SCHOOL },
    SPELL_IDS: ["dud", ...ids.SPELL_IDS],
    BREEDS: ["mote", ...ids.BREEDS],
    BOSS_IDS: ["moth", ...ids.BOSS_IDS],
    CURSE_IDS: ["gloom", ...ids.CURSE_IDS],
  };
});
vi.mock("../../src/core/t9/state.ts", async (original) => {
  const state = await original();
  return { ...state, POWER_UPS: ["decoy", ...state.POWER_UPS] };
});
vi.mock("../../src/core/ward/stories/index.ts", async (original) => {
  const { SHIPPED_STORIES } = await original();
  return { SHIPPED_STORIES: [{ ...SHIPPED_STORIES[1], id: "a-new-one" }, ...SHIPPED_STORIES] };
});

const sealAt = (path) => JSON.parse(readFileSync(path, "utf8"));

async function nextSeason() {
  const first = await loadSeason(1, "en");
  const { words, speeches, spellNames, language } = first.lexicon;
  const longer = (byWorld) => [byWorld[0], ...byWorld];
  return {
    ...first,
    ...Object.fromEntries(
      ["waveTicks", "pressurePercent", "longestWords", "slackTicks", "bossPressurePercent"].map((name) => [
        name,
        longer(first[name]),
      ]),
    ),
    spells: { dud: { id: "dud", school: "shadow", power: [1, 2, 3], on: {} }, ...first.spells },
    breeds: { ...first.breeds, mote: { firstWave: 2, weight: 50 } },
    bosses: { moth: first.bosses.spinner, ...first.bosses },
    curses: { gloom: { cards: 8 }, ...first.curses },
    dropWeights: { decoy: 100, ...first.dropWeights },
    lexicon: lexiconOf({
      language,
      words: words.with(3, [...words[3], ...Array(200).fill("zax")]),
      speeches: { ...speeches, moth: speeches.toad },
      spellNames: { ...spellNames, dud: "quiet" },
    }),
  };
}

describe("with a row of each kind added for a next season", () => {
  test("that season deals them all", async () => {
    const met = new Set();
    playQuestBot(
      questRules(await nextSeason(), course),
      { mode: "quest", season: 2, seed: "1".repeat(32), setup: "en 1" },
      { msPerKey: 300, wrongKeysPerThousand: 0, timing: "human", player: "1" },
      ({ stage }) => stage.world > 2,
      ({ target, cards = [] }, { fight, plan }) => {
        const spells = cards.map(({ spell }) => spell);
        for (const name of [target?.text, target?.breed, target?.power, fight?.id, ...plan.curses, ...spells])
          met.add(name);
      },
    );
    expect(["dud", "mote", "moth", "gloom", "decoy", "zax"].filter((name) => !met.has(name))).toEqual([]);
  });

  test("Quest's season 1 has the content and golden runs that it was sealed with", async () => {
    const { contentSha256, goldens } = sealAt(questSealPath(1));
    expect(await questContentHash(1)).toBe(contentSha256);
    for (const golden of goldens) expect(await questGoldenOf(golden.record)).toEqual(golden);
  });

  test.each([sealPath(1), wardSealPath(1), wardSealPath(2)])("%s replays as sealed", async (path) => {
    for (const golden of sealAt(path).goldens) expect(await goldenOf(golden.record)).toEqual(golden);
  });

  test("whoever took every spell of season 1 keeps the wand for it", () => {
    const marks = Object.fromEntries(SPELL_IDS.filter((id) => id !== "dud").map((id) => [`spell ${id}`, 1]));
    expect(progressOf(marks).wands).toContain("moon");
  });
});
