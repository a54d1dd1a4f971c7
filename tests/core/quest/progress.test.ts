import { describe, expect, test } from "vitest";
import { botRun } from "../../../scripts/bot-run.ts";
import { unpackRecord } from "../../../src/core/engine/codec.ts";
import { replay } from "../../../src/core/engine/replay.ts";
import { loadRules } from "../../../src/core/modes.ts";
import { chronicleOf } from "../../../src/core/quest/progress/chronicle.ts";
import { marksOf } from "../../../src/core/quest/progress/marks.ts";
import { progressBefore, progressOf, ROBES, WANDS } from "../../../src/core/quest/progress/progress.ts";
import { reportRun } from "../../../src/core/t9/statistics/report.ts";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { addToOverview } from "../../../src/storage/history.ts";
import { emptyOverview } from "../../../src/storage/overview.ts";
import { summariseRun } from "../../../src/storage/summaries.ts";
import { firstWin } from "../../support/runs.ts";

const rules = await loadRules({ mode: "quest", season: 1 });
const [BOSS_IDS, BREEDS, SPELL_IDS] = ["bosses", "breeds", "spells"].map((table) => Object.keys(rules.season[table]));
const win = await firstWin({ mode: "quest", season: 1, errorRate: 0.03, choices: { curse: 1 } });
const record = unpackRecord(win.request.record);
const chronicle = chronicleOf(rules, record);
const { stats, letters } = reportRun(rules, record);

const summaryOf = ({ request }, more) =>
  summariseRun({ runId: request.runId, finishedAt: 1, localDay: "2027-01-01", record: request.record, ...more });
function marksAfter(summaries) {
  const overview = emptyOverview();
  for (const summary of summaries) addToOverview(overview, summary);
  return overview.marks;
}
const done = ({ feats }) => feats.filter(({ count, goal }) => count === goal).map(({ id }) => id);

test("a win's chronicle has its spells, enemies, bosses, curse and a pace for each wave", () => {
  const { spells, breeds, bosses, curses, chapters } = chronicle;
  expect(spells.reduce((ranks, { rank }) => ranks + rank, 0)).toBe(19);
  expect([breeds, curses]).toEqual([BREEDS, ["haste"]]);
  expect(bosses).toEqual(BOSS_IDS.map((id) => ({ id, isBeaten: true })));
  const measures = chapters.map(({ measured }) => measured).filter((measured) => measured !== null);
  expect([chapters.length, measures.length, chapters[0].pace]).toEqual([55, 50, 80]);
  for (const measured of measures) expect(Math.abs(measured - 280)).toBeLessThan(140);
  expect(chapters.reduce((lost, { livesLost }) => lost + livesLost, 0)).toBe(stats.livesLost);
});

describe("the T9 statistics", () => {
  test("cover a Quest run: keys on cards are left out, and burnt letters are not typed ones", () => {
    const counts = { cardKey: 0, correct: 0, mistake: 0 };
    const end = replay(rules, record, ({ type, result = type }) => result in counts && counts[result]++);
    const lettersWith = (field) => letters.reduce((sum, letter) => sum + letter[field], 0);
    expect(stats).toMatchObject({
      score: win.result.score,
      bossesDefeated: 5,
      totalKeypresses: win.result.keys - counts.cardKey,
      correctKeypresses: counts.correct,
      accuracy: counts.correct / (counts.correct + counts.mistake),
    });
    expect([lettersWith("correct"), lettersWith("mistakes")]).toEqual([counts.correct, counts.mistake]);
    expect(stats.extraLivesEarned).toBe(end.lives - 3 + stats.livesLost);
    expect(stats.extraLivesEarned).toBeGreaterThan(stats.extraLifeCollected);
    expect(Object.keys(stats.mistakesByWordLength)).not.toContain("1");
    expect(Object.values(stats).filter((value) => value === null || Number.isNaN(value))).toEqual([]);
  });

  test("are the same for letter keys that were recorded as digits, but say nothing of any letter", () => {
    const { stats, letters } = reportRun(rules, { ...record, controls: "letters" });
    expect(stats).toEqual(reportRun(rules, record).stats);
    expect(letters.filter(({ correct, mistakes }) => correct + mistakes > 0)).toEqual([]);
  });
});

describe("progress", () => {
  test("starts with an empty book, one robe, one wand and no curse", () => {
    const progress = progressOf();
    expect(progress).toMatchObject({ breeds: [], openCurses: 0, robes: [ROBES[0]], wands: [WANDS[0]] });
    expect(new Set([...Object.values(progress.spells), ...Object.values(progress.bosses)])).toEqual(
      new Set(["unknown"]),
    );
    expect([progress.feats.length, done(progress)]).toEqual([21, []]);
  });

  test("follows from history in any order, and says what one run opened", async () => {
    const early = await botRun({ mode: "quest", season: 1, until: ({ fight }) => fight?.spoken === 1, retire: true });
    const summaries = await Promise.all([early, win].map((run) => summaryOf(run)));
    const marks = marksAfter(summaries);
    expect(marksAfter(summaries.toReversed())).toEqual(marks);
    expect(progressOf(marks)).toMatchObject({ openCurses: 2, breeds: BREEDS, bosses: { unspeller: "beaten" } });
    expect(progressOf(marks).robes).toContain("gold");
    const before = progressBefore(marks, summaries[1].marks);
    expect(before).toEqual(progressOf(marksAfter([summaries[0]])));
    expect(before).toMatchObject({ openCurses: 0, bosses: { toad: "met", spinner: "unknown" } });
    expect(Object.values(before.spells).filter((status) => status === "seen")).not.toEqual([]);
  });

  test("counts a run of season 1 toward season 2's wizards and cards", async () => {
    expect(progressOf(marksAfter([await summaryOf(win)]))).toMatchObject({ level: 2, wizards: ["apprentice", "sage"] });
  });

  test("gains no curse from a daily, and nothing from a race", async () => {
    const daily = await summaryOf(await firstWin({ mode: "dailyquest", day: "2027-01-01" }));
    const progress = progressOf(marksAfter(Array(5).fill(daily)));
    expect([progress.openCurses, done(progress)]).toEqual([0, expect.arrayContaining(["dailies"])]);
    expect(marksAfter([await summaryOf(win, { ghost: { name: "Ann" } })])).toBeUndefined();
  });

  test("can reach every feat, robe and wand, with marks that fit a synced summary", async () => {
    const spells = SPELL_IDS.map((id) => ({ id, rank: 3 }));
    const chapters = chronicle.chapters.map((chapter) => ({ ...chapter, slips: 0, livesLost: 0, measured: 400 }));
    const best = {
      ...chronicle,
      spells,
      taken: SPELL_IDS,
      chapters,
      curses: Array(10),
      twinsTyped: 10,
      flyersCaught: 10,
    };
    const bestStats = { accuracy: 0.98, clutchSaves: 5, longestPerfectWordStreak: 30 };
    const summary = await summaryOf(win);
    const [whole, daily] = [false, true].map((isDaily) => ({
      ...summary,
      marks: marksOf(rules.season, { ...best, isDaily }, bestStats),
    }));
    const { feats, robes, wands, openCurses } = progressOf({
      ...marksAfter([whole, ...Array(5).fill(daily)]),
      "learn graduate": 1,
    });
    expect([done({ feats }).length, openCurses]).toEqual([21, 10]);
    expect([robes.toSorted(), wands.toSorted()]).toEqual([ROBES.toSorted(), WANDS.toSorted()]);
    expect(JSON.stringify(whole).length).toBeLessThan(LIMITS.summaryCharacters);
  });

  test("gives no deed to a run that falls just short of each", () => {
    const chapters = chronicle.chapters.map((chapter) => ({
      ...chapter,
      slips: 1,
      livesLost: Number(chapter.stage.wave % 10 === 1),
      measured: 199,
    }));
    const spells = ["ember", "blast", "pyre", "chill", "arc", "wall", "guess"].map((id) => ({ id, rank: 2 }));
    const short = { ...chronicle, spells, chapters, twinsTyped: 9, flyersCaught: 9 };
    const marks = marksOf(rules.season, short, { accuracy: 0.979, clutchSaves: 4, longestPerfectWordStreak: 29 });
    expect(marks.filter((mark) => mark.startsWith("deed"))).toEqual([]);
  });
});
