import type { Speed } from "../core/engine/mode-rules.ts";
import { keyOf, type PlayedRound } from "../core/hunt/round.ts";
import { DAY_MS, dayStartMs, utcDay } from "./days.ts";

// Whether a pupil has done their work. The teacher's report and the pupil's home both ask here, so they agree.
// All goes by the day on which something was played, never by when it reached the server.

/** Lessons, Sprints and minutes count toward a piece of work for this long after its day. */
export const LATE_DAYS = 14;

/** A child may walk away from a round that has no timer. */
const LONGEST_ROUND_MS = 60_000;

export interface WorkGoal {
  /** "type" is a list that is typed in Learn. */
  kind: "read" | "spell" | "type" | "lessons" | "sprint" | "minutes";
  /** The first day that counts, as in "2026-03-02". */
  fromDay: string;
  dueDay: string;
  /** Lessons, Sprints or minutes. */
  amount?: number | null;
  /** Of its list. */
  words?: readonly string[];
}

/** What a pupil did on one day of their own calendar. */
export interface DayEffort {
  day: string;
  playMs: number;
  lessons: number;
  sprints: number;
  /** The words of own texts that were typed in Learn, in the form of `bareWords`. */
  typed: readonly string[];
}

/** What bears on one piece of work. */
export interface Effort {
  /** In any order, and a day may come more than once. */
  days: readonly DayEffort[];
  /** The words that were asked for this work, each with the first day on which the work asked no more of it. */
  words: readonly { word: string; endedDay?: string }[];
}

export interface WorkProgress {
  state: "none" | "begun" | "done";
  /** It was finished after its day, or its day has passed and it is not finished. */
  isLate: boolean;
  /** In words, lessons, Sprints or minutes. */
  done: number;
  total: number;
  doneDay?: string;
}

/** A finished run, as its summary and its record's setup give it. */
export interface PlayedRun {
  localDay: string;
  mode: string;
  outcome: string | null;
  wave: number;
  speed?: Speed | null;
  lifetime: { playMs: number };
  /** Needed only of a lesson. */
  setup?: string;
}

export const daysAfter = (day: string, days: number): string => utcDay(dayStartMs(day) + days * DAY_MS);

/** The Monday of a day's week. */
export const weekOf = (day: string): string => daysAfter(day, -((new Date(dayStartMs(day)).getUTCDay() + 6) % 7));

/** Learn leaves out the accents and marks that a pupil's keys lack, so words are compared without any. */
function bareWords(text: string): string[] {
  const bare = keyOf(text)
    .normalize("NFD") // not a message
    .replace(/[\u0300-\u036f]/g, "");
  return bare.replace(/œ/g, "oe").match(/[^\s'-]+/g) ?? [];
}

/** A lesson that was left to run has no speed, and does not count. */
export function effortOfRun({ localDay, mode, outcome, wave, speed, lifetime, setup = "" }: PlayedRun): DayEffort {
  const isLesson = mode === "learn" && outcome === "win";
  const ownText = (isLesson && /^\S+ \S+ text [^|]*\|(.*)$/.exec(setup)?.[1]) || "";
  return {
    day: localDay,
    playMs: lifetime.playMs,
    lessons: Number(isLesson && !!speed),
    sprints: Number(speed?.kind === "test"),
    typed: bareWords(ownText.split(" ").slice(0, wave).join(" ")),
  };
}

type WorkRound = Pick<PlayedRound, "day" | "word" | "durationMs" | "workId" | "endsWord">;

export function effortOfRound({ day, durationMs = 0 }: WorkRound): DayEffort {
  return { day, playMs: Math.min(durationMs, LONGEST_ROUND_MS), lessons: 0, sprints: 0, typed: [] };
}

/** For a device, which has the runs and rounds themselves. The server keeps sums of the same. */
export function effortOf(workId: string, runs: readonly PlayedRun[], rounds: readonly WorkRound[]): Effort {
  return {
    days: [...runs.map(effortOfRun), ...rounds.map(effortOfRound)],
    words: rounds
      .filter((round) => round.workId === workId)
      .map(({ word, day, endsWord }) => ({ word, endedDay: endsWord ? day : undefined })),
  };
}

/** So much of the work was done on that day. */
type Step = [day: string, amount: number];
/** A word, or a part of one, was done on that day. */
type Meeting = [day: string, part: string];

/** A step for each of `words` whose parts have all been met, on the day that the last was. */
function wordSteps(words: readonly string[], partsOf: (word: string) => string[], met: Meeting[]): Step[] {
  const firstDays = new Map<string, string>();
  for (const [day, part] of met) if (!(firstDays.get(part)! <= day)) firstDays.set(part, day);
  return words
    .map((word) => partsOf(word).map((part) => firstDays.get(part)))
    .filter((days) => days.every(Boolean))
    .map((days) => [days.sort().pop()!, 1]);
}

function stepsOf({ kind, fromDay, dueDay, words = [] }: WorkGoal, effort: Effort): Step[] {
  const met: Meeting[] = [];
  if (kind === "read" || kind === "spell") {
    for (const { word, endedDay } of effort.words) if (endedDay) met.push([endedDay, keyOf(word)]);
    return wordSteps(words, (word) => [keyOf(word)], met);
  }
  const lastDay = daysAfter(dueDay, LATE_DAYS);
  const days = effort.days.filter(({ day }) => day >= fromDay && day <= lastDay);
  if (kind !== "type")
    return days.map((each) => [each.day, { lessons: each.lessons, sprint: each.sprints, minutes: each.playMs }[kind]]);
  for (const { day, typed } of days) for (const word of typed) met.push([day, word]);
  return wordSteps(words, bareWords, met);
}

export const takesList = (kind: WorkGoal["kind"]): boolean => kind === "read" || kind === "spell" || kind === "type";

/** `today` is on the calendar of whoever asks. */
export function workProgress(goal: WorkGoal, effort: Effort, today: string): WorkProgress {
  const total = takesList(goal.kind) ? (goal.words?.length ?? 0) : (goal.amount ?? 1);
  const unit = goal.kind === "minutes" ? 60_000 : 1;
  let sum = 0;
  for (const [day, amount] of stepsOf(goal, effort).sort(([a], [b]) => (a < b ? -1 : 1)))
    if ((sum += amount) >= total * unit)
      return { state: "done", isLate: day > goal.dueDay, done: total, total, doneDay: day };
  const state = sum > 0 || effort.words.length > 0 ? "begun" : "none";
  return { state, isLate: today > goal.dueDay, done: Math.floor(sum / unit), total };
}
