import type { RunStats } from "../../t9/statistics/types.ts";
import type { Tuning } from "../game.ts";
import { MAX_RANK } from "../ids.ts";
import type { Chapter, Chronicle } from "./chronicle.ts";

type Deed = (run: Chronicle, stats: RunStats, tuning: Tuning) => boolean;

const isWin = ({ outcome, isDaily }: Chronicle): boolean => outcome === "win" && !isDaily;
const isBeatenBoss = ({ stage, isCleared }: Chapter): boolean => stage.kind === "boss" && isCleared;

function spellsBySchool({ spells }: Chronicle, tuning: Tuning): number[] {
  const schools = new Set(Object.values(tuning.spells).map(({ school }) => school));
  return Array.from(schools, (school) => spells.filter(({ id }) => tuning.spells[id].school === school).length);
}

/** What one run can do toward a feat. */
const DEEDS = {
  /** A boss beaten with no mistake. */
  flawless: ({ chapters }) => chapters.some((chapter) => isBeatenBoss(chapter) && chapter.slips === 0),
  /** A world and its boss with no life lost. */
  untouched: ({ chapters }) =>
    chapters.some(
      (boss) =>
        isBeatenBoss(boss) && !chapters.some(({ stage, livesLost }) => stage.world === boss.stage.world && livesLost),
    ),
  /** 30 clean words in a row. */
  streak: (_, stats) => stats.longestPerfectWordStreak >= 30,
  /** 10 sets of twins in a run. */
  twins: ({ twinsTyped }) => twinsTyped >= 10,
  /** 10 flyers in a run. */
  flyers: ({ flyersCaught }) => flyersCaught >= 10,
  /** Five enemies stopped at the last moment. */
  clutch: (_, stats) => stats.clutchSaves >= 5,
  /** A spell at its highest rank. */
  mastery: ({ spells }) => spells.some(({ rank }) => rank === MAX_RANK),
  /** Four spells of one school at once. */
  purist: (run, _, tuning) => spellsBySchool(run, tuning).some((count) => count >= 4),
  /** A spell of every school at once. */
  rainbow: (run, _, tuning) => spellsBySchool(run, tuning).every((count) => count > 0),
  /** A wave at two keys a second, and at four. */
  brisk: ({ chapters }) => chapters.some(({ measured }) => measured !== null && measured >= 200),
  swift: ({ chapters }) => chapters.some(({ measured }) => measured !== null && measured >= 400),
  /** A daily quest won. */
  dayWon: ({ outcome, isDaily }) => outcome === "win" && isDaily,
  /** Quest won with 98% of keys right. */
  precise: (run, { accuracy }) => isWin(run) && accuracy !== null && accuracy >= 0.98,
} satisfies Record<string, Deed>;

export type DeedId = keyof typeof DEEDS;

/** All that history keeps of a run for `progressOf`. A daily's marks are Quest's, but it opens no curse. */
export function marksOf(tuning: Tuning, run: Chronicle, stats: RunStats): string[] {
  return [
    ...run.taken.map((id) => `spell ${id}`),
    ...run.offered.filter((id) => !run.taken.includes(id)).map((id) => `card ${id}`),
    ...run.breeds.map((breed) => `met ${breed}`),
    ...Array.from(new Set([...run.passed, ...run.relics]), (id) => `met ${id}`),
    // A world's boss stands for it.
    ...run.route.slice(run.bosses.length).map((id) => `met ${id}`),
    ...run.bosses.map(({ id, isBeaten }) => `${isBeaten ? "beat" : "met"} ${id}`),
    ...(Object.keys(DEEDS) as DeedId[]).filter((id) => DEEDS[id](run, stats, tuning)).map((id) => `deed ${id}`),
    ...(isWin(run) ? [`won ${run.curses.length}`] : []),
    ...(isWin(run) && run.wizard ? [`won ${run.wizard}`] : []),
  ];
}
