import * as v from "valibot";
import { EMPTY_LIFETIME, type Lifetime } from "../core/engine/lifetime.ts";
import { RecordError, type PackedRecord } from "../core/engine/record.ts";
import { isRealDay } from "../protocol/days.ts";
import type { Ghost } from "./current-run.ts";
import { isRunId, type FinishedRun } from "./history.ts";
import { phrase } from "../core/languages/phrase.ts";

// The shapes of what comes from a file or from another device. A record is checked by its replay, not here.

const NO_ID = phrase("The run has no id.");
const NO_DATE = phrase("The run has no date.");

export const runId = v.custom<string>(isRunId, NO_ID);
const record = v.optional(v.custom<PackedRecord>(() => true));
const text = v.fallback(v.string(), "");

const finishedRun = v.object(
  {
    runId,
    endingOf: v.optional(runId),
    finishedAt: v.message(v.pipe(v.number(), v.integer(), v.minValue(0), v.ltValue(1e14)), NO_DATE),
    localDay: v.message(v.pipe(v.string(), v.check(isRealDay)), NO_DATE),
    record,
    ghost: v.nullish(v.custom<Ghost>(() => true)),
  },
  ({ path }) => (/finishedAt|localDay/.test(String(path?.[0].key)) ? NO_DATE : NO_ID),
);

export const unfinishedRun = v.object({ runId, record, ghost: finishedRun.entries.ghost }, NO_ID);

/** The ghost of a run in a file, whose score its replay gives. */
export const exportedGhost = v.object(
  { name: text, record, challenge: v.fallback(v.optional(runId), undefined) },
  phrase("The run's stored data is damaged."),
);

const finite = v.pipe(v.number(), v.finite());

/** The part of a summary that only a replay can tell. */
export const figuresSchema = v.object({
  outcome: v.picklist(["win", "gameover"]),
  score: finite,
  wave: finite,
  accuracy: v.nullish(finite, null),
  lifetime: v.object({
    ...v.entriesFromList(Object.keys(EMPTY_LIFETIME) as (keyof Lifetime)[], finite),
    runs: v.literal(1),
  }),
  speed: v.nullish(
    v.object({
      kind: v.picklist(["test", "lesson", "game"]),
      language: v.pipe(v.string(), v.regex(/^[a-z]{2}$/)),
      wordsPerMinute: v.pipe(finite, v.minValue(0)),
    }),
  ),
  marks: v.optional(v.array(v.string())),
});

const credentials = v.object({ id: runId, secret: runId });

export const identitySchema = v.object({
  player: credentials,
  claims: v.record(
    v.string(),
    v.object({ player: credentials, ticket: v.optional(v.string()), startedBy: v.optional(runId) }),
  ),
});

const count = v.optional(finite);

export const deliverySchema = v.variant("state", [
  v.object({ state: v.literal("refused"), reason: text, code: v.optional(v.string()) }),
  v.object({
    state: v.literal("sent"),
    answer: v.looseObject({
      runId,
      status: v.picklist(["ranked", "held", "unranked", "removed", "banned", "superseded", "unknown"]),
      score: finite,
      rank: count,
      best: count,
      isTied: v.optional(v.literal(true)),
      note: v.optional(v.string()),
    }),
  }),
]);

/** Throws a `RecordError` with the first fault's message. */
export function checked<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw new RecordError("bad_record", result.issues[0].message);
}

export function checkFinishedRun(untrusted: unknown): FinishedRun {
  const { endingOf, ghost, record, ...run } = checked(finishedRun, untrusted);
  return { ...run, record: record!, ...(endingOf && { endingOf }), ...(ghost && { ghost }) };
}
