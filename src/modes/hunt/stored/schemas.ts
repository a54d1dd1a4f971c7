import * as v from "valibot";
import { ACTIVITIES, HELPS, MIXES, RESULTS } from "../../../core/hunt/round.ts";
import { HUNT_LANGUAGES } from "../../../core/hunt/languages.ts";
import { PATROLS } from "../../../core/hunt/patrols.ts";
import { MISSION_ROUNDS } from "../../../core/hunt/progress.ts";
import { LEVELS } from "../../../core/hunt/vocabulary.ts";
import { DECISION_KINDS } from "./types.ts";

// The shapes of Word Hunt's data as it comes from a file or from another device.

const text = v.pipe(v.string(), v.nonEmpty());
const whole = v.pipe(v.number(), v.integer());
const count = v.pipe(whole, v.minValue(0));
const below = (bound: number): v.GenericSchema<number> => v.pipe(count, v.ltValue(bound));
/** An id becomes part of a key. */
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const flag = v.boolean();
const changedAtMs = v.optional(count);
const patrol = below(PATROLS.length);

const oldestOptions = {
  level: v.nullable(below(LEVELS.length)),
  listId: v.nullable(id),
  timerSeconds: count,
  showsCard: v.nullable(flag),
  floorsAtZero: flag,
};

export const childSchema = v.object({
  id,
  name: text,
  avatar: count,
  options: v.object({
    ...oldestOptions,
    language: v.optional(v.nullable(v.picklist(HUNT_LANGUAGES))),
    hasFullMap: flag,
    showsPoints: flag,
    mix: v.optional(v.picklist(MIXES)),
  }),
  changedAtMs,
});

export const roundSchema = v.object({
  id,
  word: text,
  picked: v.nullable(text),
  result: v.picklist(RESULTS),
  points: whole,
  floorsAtZero: flag,
  isHelped: flag,
  activity: v.optional(v.picklist(ACTIVITIES)),
  help: v.optional(v.picklist(HELPS)),
  isSpoken: v.optional(flag),
  durationMs: v.optional(count),
  language: v.optional(text),
  listId: v.optional(text),
  workId: v.optional(text),
  endsWord: v.optional(flag),
  patrol,
  place: below(MISSION_ROUNDS),
  endsMission: v.optional(flag),
  atMs: count,
  day: text,
});

const tally = { hits: count, misses: count };

const learner = v.object({
  ...tally,
  score: whole,
  rounds: count,
  streak: count,
  bestStreak: count,
  recent: v.array(text),
  words: v.array(
    v.object({
      ...tally,
      word: text,
      review: v.nullish(v.object({ dueRound: count, hits: count }), null),
      confusedWith: v.array(text),
    }),
  ),
});

export const totalsSchema = v.object({
  learner,
  missions: count,
  days: v.record(v.string(), v.object(tally)),
  unfinished: v.nullish(v.object({ plan: v.object({ patrol, floorsAtZero: flag, learner }) }), null),
});

export const profileSchema = v.object({
  ...childSchema.entries,
  ...totalsSchema.entries,
  options: v.object(oldestOptions),
});

export const listSchema = v.object({
  id,
  name: v.string(),
  words: v.pipe(v.array(text), v.nonEmpty()),
  isPrivate: v.optional(flag),
  changedAtMs,
});

export const decisionSchema = v.pipe(
  v.object({
    id,
    kind: v.picklist(DECISION_KINDS),
    subjects: v.array(id),
    atMs: count,
    isUndone: flag,
    changedAtMs: count,
  }),
  v.check(({ kind, subjects }) => (kind === "merge" ? subjects.length === 2 : subjects.length > 0)),
);

export const sharingSchema = v.object({ isOn: flag, changedAtMs: count });
