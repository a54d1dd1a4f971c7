import { RecordError } from "../../../core/engine/record.ts";
import { RESULTS } from "../../../core/hunt/learner.ts";
import { PATROLS } from "../../../core/hunt/patrols.ts";
import { MISSION_ROUNDS, type PlayedRound } from "../../../core/hunt/progress.ts";
import type { Totals } from "../../../core/hunt/totals.ts";
import { LEVELS } from "../../../core/hunt/vocabulary.ts";
import { childOf } from "./profiles.ts";
import { DECISION_KINDS, type Child, type Decision, type Profile, type WordList } from "./types.ts";
import { phrase } from "../../../core/languages/phrase.ts";

export const PART_VERSION = 3;

/** Word Hunt's part of an export. The oldest has only `profiles` and `lists`, and version 2 no `decisions`. */
export interface HuntExport {
  version?: number;
  profiles: Profile[];
  lists: WordList[];
  children?: (Child & { rounds: PlayedRound[] })[];
  decisions?: Decision[];
}

const isText = (value: unknown): boolean => typeof value === "string" && value !== "";
const areTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const areFlags = (...values: unknown[]): boolean => values.every((value) => typeof value === "boolean");
const areCounts = (...values: number[]): boolean => values.every((value) => Number.isInteger(value) && value >= 0);
const isBelow = (value: number, bound: number): boolean => areCounts(value) && value < bound;
/** An id becomes part of a key. */
const isId = (id: string): boolean => isText(id) && /^[\w-]{1,64}$/.test(id);

function isChild({ id, name, avatar, options, changedAtMs = 0 }: Child): boolean {
  return (
    isId(id) &&
    isText(name) &&
    areCounts(avatar, options.timerSeconds, changedAtMs) &&
    isBelow(options.level ?? 0, LEVELS.length) &&
    (options.listId === null || isId(options.listId)) &&
    areFlags(options.hasFullMap, options.showsCard ?? false, options.showsPoints, options.floorsAtZero)
  );
}

function isRound(round: PlayedRound): boolean {
  return (
    isId(round.id) &&
    areTexts([round.day, round.word, round.picked ?? round.word]) &&
    RESULTS.includes(round.result) &&
    Number.isInteger(round.points) &&
    areCounts(round.atMs) &&
    areFlags(round.floorsAtZero, round.isHelped) &&
    isBelow(round.patrol, PATROLS.length) &&
    isBelow(round.place, MISSION_ROUNDS)
  );
}

function isLearner({ score, hits, misses, rounds, streak, bestStreak, recent, words }: Totals["learner"]): boolean {
  return (
    Number.isInteger(score) &&
    areCounts(hits, misses, rounds, streak, bestStreak) &&
    areTexts(recent) &&
    words.every(
      ({ word, hits, misses, review, confusedWith }) =>
        isText(word) && areCounts(hits, misses, review?.dueRound ?? 0, review?.hits ?? 0) && areTexts(confusedWith),
    )
  );
}

function isProfile(profile: Profile): boolean {
  const { learner, missions, days, unfinished } = profile;
  return (
    isChild(childOf(profile)) &&
    isLearner(learner) &&
    areCounts(missions) &&
    Object.values(days).every(({ hits, misses }) => areCounts(hits, misses)) &&
    (!unfinished || (isLearner(unfinished.plan.learner) && isBelow(unfinished.plan.patrol, PATROLS.length)))
  );
}

function isList({ id, name, words, isPrivate = false, changedAtMs = 0 }: WordList): boolean {
  return (
    isId(id) &&
    typeof name === "string" &&
    areTexts(words) &&
    words.length > 0 &&
    areFlags(isPrivate) &&
    areCounts(changedAtMs)
  );
}

function isDecision({ id, kind, subjects, atMs, isUndone, changedAtMs }: Decision): boolean {
  const hasSubjects = subjects.every(isId) && (kind === "merge" ? subjects.length === 2 : subjects.length > 0);
  return isId(id) && DECISION_KINDS.includes(kind) && hasSubjects && areCounts(atMs, changedAtMs) && areFlags(isUndone);
}

function isSound({ profiles, lists, children = [], decisions = [] }: HuntExport): boolean {
  return (
    profiles.every(isProfile) &&
    children.every((child) => isChild(child) && child.rounds.every(isRound)) &&
    lists.every(isList) &&
    decisions.every(isDecision)
  );
}

/** Throws a `RecordError` if the part is damaged or too new. */
export function checkHuntExport(part: unknown): HuntExport {
  const hunt = part as HuntExport;
  const version = (hunt as HuntExport | null)?.version;
  if (typeof version === "number" && version > PART_VERSION)
    throw new RecordError(
      "newer_format",
      phrase("The file's Word Hunt progress is from a newer version. Update, then import it."),
    );
  const damaged = new RecordError(
    "bad_record",
    phrase("The file's Word Hunt progress is damaged, so nothing was imported."),
  );
  try {
    if (isSound(hunt)) return hunt;
  } catch {
    // A missing part is the same fault as a wrong one.
    throw damaged;
  }
  throw damaged;
}
