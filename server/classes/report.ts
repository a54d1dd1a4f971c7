import { daysAfter, workProgress, type DayEffort, type WorkGoal } from "../../src/protocol/class-progress.ts";
import {
  missedWords,
  STUCK_TRIES,
  type ClassReport,
  type ReportedPupil,
  type TroubleWord,
  type WeekFigures,
} from "../../src/protocol/class-report.ts";
import type { DayTally, LetterTallies, Topics, WeekTally, WordTally } from "./report-tallies.ts";

const WEAK_ACCURACY = 0.9;
const LEAST_MISTAKES = 3;
const MOST_WEAK_LETTERS = 5;
const KEY_KINDS = ["letters", "keypad"] as const;

export interface TalliedPupil extends Pick<ReportedPupil, "id" | "name" | "badge" | "isBlocked"> {
  /** Only the topics that bear on the week. */
  tallies: Topics;
}

/** `pupilIds` is null for the whole class. */
export type SetWork = WorkGoal & { id: string; pupilIds: string[] | null };

const tenths = (value: number): number => Math.round(value * 10) / 10;
const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

/** The tallies of one kind with their days, oldest first. */
function dated<Tally>(tallies: Topics, kind: string): [day: string, tally: Tally][] {
  return Object.keys(tallies)
    .filter((topic) => topic.startsWith(kind))
    .sort()
    .map((topic) => [topic.slice(kind.length), tallies[topic as keyof Topics] as Tally]);
}

function weakLetters(pupils: TalliedPupil[]): ClassReport["weakLetters"] {
  const sums: LetterTallies = {};
  for (const { tallies } of pupils)
    for (const [, letters] of dated<LetterTallies>(tallies, "letters/"))
      for (const [letter, [correct, mistakes]] of Object.entries(letters)) {
        const sum = (sums[letter] ??= [0, 0]);
        sum[0] += correct;
        sum[1] += mistakes;
      }
  return Object.entries(sums)
    .filter(([, [correct, mistakes]]) => mistakes >= LEAST_MISTAKES && correct < WEAK_ACCURACY * (correct + mistakes))
    .map(([letter, [correct, mistakes]]) => ({
      letter,
      accuracy: Math.floor((100 * correct) / (correct + mistakes)) / 100,
    }))
    .sort((a, b) => a.accuracy - b.accuracy)
    .slice(0, MOST_WEAK_LETTERS);
}

function troubleWords(tallies: WordTally[] = [], activity: TroubleWord["activity"], workId?: string): TroubleWord[] {
  return tallies
    .filter(({ misses, isUnspoken }) => misses || isUnspoken)
    .map(({ word, misses = 0, wrongs = [], missedAtMs = 0, rightAtMs = 0, isUnspoken = false }) => {
      const isStuck = misses >= STUCK_TRIES && rightAtMs < missedAtMs;
      return { word, activity, workId, misses, wrongs, isStuck, isUnspoken };
    });
}

function weekFigures([week, { playMs, speeds }]: [string, WeekTally]): WeekFigures {
  const wordsPerMinute: WeekFigures["wordsPerMinute"] = {};
  for (const keys of KEY_KINDS) if (speeds[keys]) wordsPerMinute[keys] = tenths(speeds[keys][1] / speeds[keys][0]);
  return { week, minutes: tenths(playMs / 60_000), wordsPerMinute };
}

function reportPupil(pupil: TalliedPupil, works: SetWork[], week: string, today: string): ReportedPupil {
  const { id, name, badge, isBlocked, tallies } = pupil;
  const sunday = daysAfter(week, 6);
  const days = dated<DayTally>(tallies, "day/").map(([day, tally]): DayEffort & DayTally => ({ day, ...tally }));
  const weeks = dated<WeekTally>(tallies, "week/");
  const own = works.filter(({ pupilIds }) => pupilIds?.includes(id) ?? true);
  const lessons = days.findLast(({ day, passed, failed }) => day >= week && day <= sunday && passed + failed > 0);
  return {
    id,
    name,
    badge,
    isBlocked,
    lastDay: weeks.at(-1)?.[1].lastDay,
    work: own.map((work) => ({
      workId: work.id,
      ...workProgress(work, { days, words: tallies[`words/${work.id}`] ?? [] }, today),
    })),
    words: [
      ...own.flatMap(({ id, kind }) => troubleWords(tallies[`words/${id}`], kind === "spell" ? kind : "read", id)),
      ...troubleWords(tallies[`words/${week}/spell`], "spell"),
      ...troubleWords(tallies[`words/${week}/read`], "read"),
    ],
    failedLessons: lessons?.passed === 0 ? lessons.failed : 0,
    weakLetters: weakLetters([pupil]),
    weeks: weeks.filter(([monday]) => monday <= week).map(weekFigures),
  };
}

function meanWeeks(pupils: ReportedPupil[]): WeekFigures[] {
  const byWeek = new Map<string, WeekFigures[]>();
  for (const { weeks } of pupils)
    for (const each of weeks) (byWeek.get(each.week) ?? byWeek.set(each.week, []).get(each.week)!).push(each);
  return [...byWeek.keys()].sort().map((week) => {
    const all = byWeek.get(week)!;
    const wordsPerMinute: WeekFigures["wordsPerMinute"] = {};
    for (const keys of KEY_KINDS) {
      const speeds = all.flatMap((each) => each.wordsPerMinute[keys] ?? []);
      if (speeds.length > 0) wordsPerMinute[keys] = tenths(sumOf(speeds) / speeds.length);
    }
    return { week, minutes: tenths(sumOf(all.map(({ minutes }) => minutes)) / pupils.length), wordsPerMinute };
  });
}

/** `week` is a Monday. */
export function reportClass(
  tallied: TalliedPupil[],
  works: SetWork[],
  week: string,
  today: string,
): Omit<ClassReport, "works"> {
  const pupils = tallied.map((pupil) => reportPupil(pupil, works, week, today));
  return {
    week,
    pupils,
    missedWords: missedWords(pupils),
    weakLetters: weakLetters(tallied),
    weeks: meanWeeks(pupils),
  };
}
