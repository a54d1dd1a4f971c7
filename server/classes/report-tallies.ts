import type { RunDigest } from "../../src/core/engine/mode-rules.ts";
import { keyOf, type PlayedRound } from "../../src/core/hunt/round.ts";
import { effortOfRound, effortOfRun, weekOf, type DayEffort } from "../../src/protocol/class-progress.ts";
import type { KeyKind } from "../../src/protocol/class-report.ts";

// A pupil's runs and rounds are summed as they arrive, so that a report reads a few small rows and replays nothing.
// The order of arrival changes no sum.

/** More than a list holds. */
const MOST_WORDS = 2000;
const MOST_WRONGS = 6;

export interface DayTally extends Omit<DayEffort, "day"> {
  /** Lessons of the course that were finished with a star, and with none. */
  passed: number;
  failed: number;
}

export interface WeekTally {
  playMs: number;
  lastDay: string;
  /** Of Sprints and lessons: how many, and the sum of their words a minute. */
  speeds: Partial<Record<KeyKind, [runs: number, sum: number]>>;
}

export type LetterTallies = Record<string, [correct: number, mistakes: number]>;

export interface WordTally {
  word: string;
  endedDay?: string;
  /** When it was last right with the least help that it can have. */
  rightAtMs?: number;
  /** The rest is absent for a word that gave no trouble. */
  misses?: number;
  missedAtMs?: number;
  /** What was typed or picked in its place. */
  wrongs?: string[];
  isUnspoken?: boolean;
}

/** A pupil's tallies by their topics. */
export interface Topics {
  [day: `day/${string}`]: DayTally | undefined;
  /** These two are named by the week's Monday. */
  [week: `week/${string}`]: WeekTally | undefined;
  [week: `letters/${string}`]: LetterTallies | undefined;
  /** "words/WORK_ID", or for free play "words/2026-03-02/spell" and "words/2026-03-02/read". */
  [source: `words/${string}`]: WordTally[] | undefined;
}

/** One run or round: the topics that it changes, and the change. */
export interface Addition {
  topics: string[];
  addTo(tallies: Topics): void;
}

function addEffort(tallies: Topics, { day, playMs, lessons, sprints, typed }: DayEffort): [DayTally, WeekTally] {
  const sum = (tallies[`day/${day}`] ??= { playMs: 0, lessons: 0, sprints: 0, typed: [], passed: 0, failed: 0 });
  sum.playMs += playMs;
  sum.lessons += lessons;
  sum.sprints += sprints;
  sum.typed = [...new Set([...sum.typed, ...typed])].slice(0, MOST_WORDS);
  const week = (tallies[`week/${weekOf(day)}`] ??= { playMs: 0, lastDay: day, speeds: {} });
  week.playMs += playMs;
  if (day > week.lastDay) week.lastDay = day;
  return [sum, week];
}

export interface ReplayedRun {
  day: string;
  mode: string;
  keys: KeyKind;
  setup?: string;
  digest: RunDigest;
}

export function runAddition({ day, mode, keys, setup, digest }: ReplayedRun): Addition {
  const { result, speed, totals, letters = {}, marks = [] } = digest;
  const effort = effortOfRun({
    ...result,
    localDay: day,
    mode,
    speed,
    setup,
    lifetime: { playMs: totals.playMs ?? 0 },
  });
  const lettersTopic = `letters/${weekOf(day)}` as const;
  // As in "learn en/qwerty +e 2", for two stars.
  const stars = marks.map((mark) => /^learn \S+ (?!placement)\S+ (\d)$/.exec(mark)?.[1]).find(Boolean);
  return {
    topics: [`day/${day}`, `week/${weekOf(day)}`, lettersTopic],
    addTo(tallies) {
      const [sum, week] = addEffort(tallies, effort);
      if (stars && effort.lessons) sum[stars === "0" ? "failed" : "passed"]++;
      // In a game the falling words set the pace.
      if (speed && speed.kind !== "game") {
        const [runs, total] = week.speeds[keys] ?? [0, 0];
        week.speeds[keys] = [runs + 1, total + speed.wordsPerMinute];
      }
      const sums = (tallies[lettersTopic] ??= {});
      for (const [character, tally] of Object.entries(letters)) {
        if (!tally || !/^[\p{L}\p{M}]$/u.test(character)) continue;
        const [correct, mistakes] = sums[keyOf(character)] ?? [0, 0];
        sums[keyOf(character)] = [correct + tally.correct, mistakes + tally.mistakes];
      }
    },
  };
}

export type ReportedRound = Omit<PlayedRound, "id" | "points" | "floorsAtZero" | "patrol" | "place">;

function addWord(words: WordTally[], round: ReportedRound): void {
  const { word, picked, result, atMs, day } = round;
  let tally = words.find((each) => keyOf(each.word) === keyOf(word));
  if (!tally && words.length >= MOST_WORDS) return;
  if (!tally) words.push((tally = { word }));
  if (round.endsWord && !(tally.endedDay! <= day)) tally.endedDay = day;
  // Building a word from its parts is teaching, and tests nothing.
  if (round.activity === "build") return;
  if (round.isSpoken === false) tally.isUnspoken = true;
  if (result === "hit" && (round.endsWord || !round.isHelped)) tally.rightAtMs = Math.max(atMs, tally.rightAtMs ?? 0);
  if (result !== "wrong" && result !== "timeout") return;
  tally.misses = (tally.misses ?? 0) + 1;
  tally.missedAtMs = Math.max(atMs, tally.missedAtMs ?? 0);
  if (picked) tally.wrongs = [...new Set([...(tally.wrongs ?? []), picked])].slice(0, MOST_WRONGS);
}

export function roundAddition(round: ReportedRound): Addition {
  const { day, workId } = round;
  const topic = `words/${workId ?? `${weekOf(day)}/${round.activity === "spell" ? "spell" : "read"}`}` as const;
  return {
    topics: [`day/${day}`, `week/${weekOf(day)}`, topic],
    addTo(tallies) {
      addEffort(tallies, effortOfRound(round));
      addWord((tallies[topic] ??= []), round);
    },
  };
}
