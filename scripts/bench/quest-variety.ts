import { BOSS_IDS, BREEDS, RELIC_IDS, SPELL_IDS, WORLD_IDS } from "../../src/core/quest/ids.ts";
import { progressOf } from "../../src/core/quest/progress/progress.ts";
import type { QuestRules } from "../../src/core/quest/rules.ts";
import { mean, repeat } from "./measure.ts";
import { playOne, type Played } from "./quest-trials.ts";

const NEWCOMERS = 10;
const FIRST_RUNS = 10;
const ALL = SPELL_IDS.length + RELIC_IDS.length + BREEDS.length + BOSS_IDS.length + WORLD_IDS.length;

async function noteRun(rules: QuestRules, marks: Record<string, number>, { record }: Played): Promise<void> {
  for (const mark of (await rules.digest(record)).marks ?? []) marks[mark] = (marks[mark] ?? 0) + 1;
}

/** What the spellbook holds after each run, in percent of all. A spell counts once it has been on a card. */
export function sharesMet(rules: QuestRules, runs: Played[]): Promise<number[]> {
  return repeat(runs.length, async (index) => {
    const marks = {};
    await noteRun(rules, marks, runs[index]!);
    const { spells, bosses, relics, breeds, worlds } = progressOf(marks);
    const known = [...Object.values(spells), ...Object.values(bosses)].filter((each) => each !== "unknown");
    return (100 * (known.length + relics.length + breeds.length + worlds.length)) / ALL;
  });
}

/** How many of a newcomer's first ten runs open a level, on average. They pick cards at random and slip often. */
export async function runsThatUnlock(rules: QuestRules, keysPerSecond: number): Promise<number> {
  const counts = await repeat(NEWCOMERS, async (newcomer) => {
    const marks = {};
    const opened = await repeat(FIRST_RUNS, async (run) => {
      const { level } = progressOf(marks);
      const trial = { level, draft: "random", errorRate: 0.06 } as const;
      await noteRun(rules, marks, playOne(rules, keysPerSecond, trial, newcomer * FIRST_RUNS + run));
      return progressOf(marks).level > level;
    });
    return opened.filter(Boolean).length;
  });
  return mean(counts);
}
