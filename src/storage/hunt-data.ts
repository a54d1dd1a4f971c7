import type { PackedRecord } from "../core/engine/record.ts";
import { RecordError } from "../core/engine/record.ts";
import type { Learner } from "../core/hunt/learner.ts";
import type { MissionPlan } from "../core/hunt/rules.ts";

export const PROFILE_PREFIX = "hunt/profile/";
export const LIST_PREFIX = "hunt/list/";

export interface HuntOptions {
  level: number;
  /** The id of a family's own list, which then replaces the level. */
  listId: string | null;
  /** 0 for no timer. */
  timerSeconds: number;
  showsCard: boolean;
  floorsAtZero: boolean;
}

/** One child. Nothing in it is ever sent to the server. */
export interface HuntProfile {
  id: string;
  name: string;
  /** Which creature stands for the child, who may not read their name yet. */
  avatar: number;
  options: HuntOptions;
  learner: Learner;
  missions: number;
  /** By local day. */
  days: Record<string, { hits: number; misses: number }>;
  unfinished: { plan: MissionPlan; record: PackedRecord } | null;
}

export interface WordList {
  id: string;
  name: string;
  words: string[];
}

export interface HuntExport {
  profiles: HuntProfile[];
  lists: WordList[];
}

const isText = (value: unknown): boolean => typeof value === "string";
const areTexts = (value: unknown): boolean =>
  Array.isArray(value) && value.every((each) => isText(each) && each !== "");

function isProfile(profile: HuntProfile): boolean {
  const { learner, options, days } = profile;
  const counts = [
    profile.avatar,
    profile.missions,
    options.level,
    options.timerSeconds,
    learner.hits,
    learner.misses,
    learner.rounds,
    learner.streak,
    learner.bestStreak,
  ];
  return (
    isText(profile.id) &&
    isText(profile.name) &&
    Number.isInteger(learner.score) &&
    counts.every((count) => Number.isInteger(count) && count >= 0) &&
    areTexts(learner.recent) &&
    learner.words.every(
      ({ word, hits, misses, confusedWith }) =>
        isText(word) && Number.isInteger(hits + misses) && areTexts(confusedWith),
    ) &&
    Object.values(days).every(({ hits, misses }) => Number.isInteger(hits + misses))
  );
}

/** Throws a `RecordError` unless it has the shape that an export gives it. */
export function checkHuntExport(hunt: HuntExport): HuntExport {
  try {
    if (
      hunt.profiles.every(isProfile) &&
      hunt.lists.every(({ id, name, words }) => isText(id) && isText(name) && areTexts(words) && words.length > 0)
    )
      return hunt;
  } catch {
    // A missing part is the same fault as a wrong one.
  }
  throw new RecordError("bad_record", "The file's Word Hunt progress is damaged, so nothing was imported.");
}
