import { addLifetimes, bestRecords, EMPTY_LIFETIME, type Lifetime, type Records } from "../core/engine/lifetime.ts";
import { qualifiesForBoard } from "../core/engine/mode.ts";
import { RecordError, type Controls, type PackedRecord } from "../core/engine/record.ts";
import type { Outcome } from "../core/engine/ruleset.ts";
import { findMode, modeNamed } from "../core/modes.ts";
import { isRealDay } from "../protocol/days.ts";
import { recordHash } from "../protocol/history.ts";
import { sha256Hex } from "../protocol/seeds.ts";
import type { Ghost, Progress, RunHead } from "./current-run.ts";
import { BACKUP_PREFIX, ENDED_PREFIX, OUTBOX_PREFIX, RUN_PREFIX, SUMMARY_PREFIX } from "./keys.ts";
import type { EndedMark, QueuedRun } from "./outbox.ts";
import { bestKey, emptyOverview, OVERVIEW_KEY, type Overview } from "./overview.ts";
import { requireReadable } from "./set-aside.ts";
import { progressKey, slotFor, slotPrefix } from "./slots.ts";
import { ifReadable, type Store, type Writer } from "./store.ts";
import { phrase } from "../core/languages/phrase.ts";

export interface FinishedRun {
  runId: string;
  /** Set if another ending of the same run was here first. This is then the id that the server knows. */
  endingOf?: string;
  finishedAt: number;
  /** The date on the player's own calendar, as YYYY-MM-DD. */
  localDay: string;
  record: PackedRecord;
  ghost?: Ghost;
}

/** A cache of what lists show, made by a replay. */
export interface RunSummary extends Omit<FinishedRun, "record" | "ghost" | "endingOf"> {
  mode: string;
  controls: Controls;
  outcome: Outcome;
  score: number;
  wave: number;
  accuracy: number | null;
  lifetime: Lifetime;
  storyId?: string;
  /** In a mode that is seeded by the day: the UTC date of its seed. */
  day?: string;
  marks?: string[];
  /** Against a ghost. It sets no record and earns no streak. */
  isRace?: boolean;
}

export function addToOverview(overview: Overview, summary: RunSummary): void {
  const { runId, localDay, score, lifetime, storyId, day, outcome, isRace } = summary;
  // A newer tab may have played a mode that this one does not know.
  const mode = isRace ? undefined : findMode(summary.mode);
  const dayAt = (date: string): Overview["days"][string] => (overview.days[date] ??= { playMs: 0, hasDaily: false });
  dayAt(localDay).playMs += lifetime.playMs;
  if (mode && day && lifetime.wordsCompleted > 0) dayAt(day).hasDaily = true;
  overview.lifetime = addLifetimes(overview.lifetime, lifetime);
  if (mode?.setsRecords) overview.records[mode.id] = bestRecords(overview.records[mode.id] ?? EMPTY_LIFETIME, lifetime);
  if (mode && summary.marks) {
    const marks = (overview.marks ??= {});
    for (const mark of summary.marks) marks[mark] = (marks[mark] ?? 0) + 1;
  }
  const key = bestKey(summary.mode, storyId ?? day);
  if (mode && (outcome === "win" || !mode.boards?.ranksOnlyWins) && score > (overview.bests[key]?.score ?? 0))
    overview.bests[key] = { runId, score };
}

export function isRunId(value: unknown): boolean {
  return typeof value === "string" && /^[0-9a-f]{32}$/.test(value);
}

/** Checks all but the records, which only a replay can. */
export function checkFinishedRun(run: Partial<FinishedRun> | null): FinishedRun {
  const { runId, endingOf, finishedAt, localDay, record, ghost } = run ?? {};
  if (!isRunId(runId) || (endingOf !== undefined && !isRunId(endingOf)))
    throw new RecordError("bad_record", phrase("The run has no id."));
  if (
    !Number.isInteger(finishedAt) ||
    finishedAt! < 0 ||
    finishedAt! >= 1e14 ||
    typeof localDay !== "string" ||
    !isRealDay(localDay)
  )
    throw new RecordError("bad_record", phrase("The run has no date."));
  return {
    runId: runId!,
    finishedAt: finishedAt!,
    localDay,
    record: record!,
    ...(endingOf && { endingOf }),
    ...(ghost && { ghost }),
  };
}

/** Sorts by time. */
export function summaryKey({ finishedAt, runId }: Pick<FinishedRun, "finishedAt" | "runId">): string {
  return `${SUMMARY_PREFIX}${String(finishedAt).padStart(15, "0")}/${runId}`;
}

export function writeHistory(write: Writer, run: FinishedRun, summary: RunSummary): void {
  write.put(RUN_PREFIX + run.runId, run);
  write.put(summaryKey(summary), summary);
}

/** Where a run may stand: under its own id, or beside another ending under one that follows from its record. */
function idsFor({ runId, endingOf = runId, record }: FinishedRun): [own: string, beside: string] {
  return [endingOf, sha256Hex(endingOf + recordHash(record)).slice(0, 32)];
}

export interface Added {
  /** With the id that it has on this device. */
  run: FinishedRun;
  isNew: boolean;
}

/**
 * Adds runs to history by union, in one transaction. Two are the same only if their records are, so both endings of
 * a run that two devices finished are kept. `also` writes the rest, and is given what is stored under `keys`.
 */
export function addToHistory<T>(
  store: Store,
  runs: { run: FinishedRun; summary: RunSummary }[],
  keys: string[],
  also: (added: Added[], stored: Map<string, unknown>, write: Writer) => T,
): Promise<T> {
  const ids = runs.map(({ run }) => idsFor(run));
  const allKeys = [OVERVIEW_KEY, ...keys];
  for (const pair of ids) allKeys.push(...pair.map((id) => RUN_PREFIX + id));

  return store.change(allKeys, (values, write) => {
    const stored = new Map(allKeys.map((key, index) => [key, values[index]]));
    const overview = { ...(ifReadable<Overview>(stored.get(OVERVIEW_KEY)) ?? emptyOverview()) };
    // `also` is given the records as they were.
    overview.records = { ...overview.records };
    const added = runs.map(({ run: given, summary }, index): Added => {
      const [own, beside] = ids[index]!;
      const first = stored.get(RUN_PREFIX + own) as Partial<FinishedRun> | undefined;
      const isBeside =
        stored.get(RUN_PREFIX + beside) !== undefined ||
        (first !== undefined && !isSameRecord(first.record, given.record));
      const run: FinishedRun = { ...given, runId: own };
      delete run.endingOf;
      if (isBeside) Object.assign(run, { runId: beside, endingOf: own });
      if (stored.get(RUN_PREFIX + run.runId) !== undefined) return { run, isNew: false };
      stored.set(RUN_PREFIX + run.runId, run);
      writeHistory(write, run, { ...summary, runId: run.runId });
      addToOverview(overview, { ...summary, runId: run.runId });
      return { run, isNew: true };
    });
    if (added.some(({ isNew }) => isNew)) write.put(OVERVIEW_KEY, overview);
    return also(added, stored, write);
  });
}

function isSameRecord(stored: PackedRecord | undefined, record: PackedRecord): boolean {
  return (["inputs", "ticks", "controls", "seed"] as const).every((field) => stored?.[field] === record[field]);
}

/** The submit for a finished run, if a board or a challenge would take it. */
export function queuedRun(claim: RunHead["claim"], run: FinishedRun, summary: RunSummary): QueuedRun | undefined {
  const { runId, endingOf, record, finishedAt } = run;
  const challenge = run.ghost?.challenge;
  if (!claim || !(challenge || qualifiesForBoard(modeNamed(record.mode), summary))) return undefined;
  const request = { ...claim, runId: endingOf ?? runId, record, ...(challenge && { challenge }) };
  return { request, score: summary.score, finishedAt, ...(endingOf && { keptAs: runId }) };
}

/**
 * Moves a run from its slot to history and the outbox, in one transaction. Doing it twice changes nothing.
 * `before` is its mode's records without it.
 */
export function finishRun(
  store: Store,
  { runId, claim }: RunHead,
  finished: FinishedRun,
  summary: RunSummary,
): Promise<{ run: FinishedRun; before?: Records }> {
  const slot = slotFor(finished.record.mode, finished.ghost !== undefined);
  return addToHistory(store, [{ run: finished, summary }], [progressKey(slot)], ([added], stored, write) => {
    const { run, isNew } = added!;
    if (ifReadable<Progress>(stored.get(progressKey(slot)))?.runId === runId) {
      write.removeAll(slotPrefix(slot));
      write.remove(BACKUP_PREFIX + slot);
    }
    if (!isNew) return { run };
    const queued = queuedRun(claim, run, summary);
    if (queued) write.put(OUTBOX_PREFIX + run.runId, queued);
    if (claim && !run.ghost) write.put(ENDED_PREFIX + runId, { mode: slot, runId } satisfies EndedMark);
    return { run, before: ifReadable<Overview>(stored.get(OVERVIEW_KEY))?.records[summary.mode] ?? EMPTY_LIFETIME };
  });
}

/** Newest first. */
export async function recentSummaries(store: Store, limit: number, skipped = 0): Promise<RunSummary[]> {
  const entries = await store.last(SUMMARY_PREFIX, limit, skipped);
  return entries
    .map(([, value]) => ifReadable<RunSummary>(value))
    .filter((summary): summary is RunSummary => summary?.lifetime !== undefined);
}

/** Throws a `RecordError` if the run is damaged or from a newer version. */
export async function loadFinishedRun(store: Store, runId: string): Promise<FinishedRun | undefined> {
  const [entry] = isRunId(runId) ? await store.entries(RUN_PREFIX + runId) : [];
  return entry && requireReadable<FinishedRun>(entry[1]);
}
