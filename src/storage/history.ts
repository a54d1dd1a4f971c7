import { addLifetimes, bestRecords, EMPTY_LIFETIME, type Lifetime, type Records } from "../core/engine/lifetime.ts";
import type { Speed } from "../core/engine/mode-rules.ts";
import { qualifiesForBoard } from "../core/engine/mode.ts";
import type { Controls, PackedRecord } from "../core/engine/record.ts";
import type { Outcome } from "../core/engine/ruleset.ts";
import { findMode, modeNamed } from "../core/modes.ts";
import { utcDay } from "../protocol/days.ts";
import { recordHash } from "../protocol/history.ts";
import { sha256Hex } from "../protocol/seeds.ts";
import type { StoredAccount } from "./account.ts";
import { clearSlot, type Claim, type Ghost, type RunHead, type SaveProgress } from "./current-run.ts";
import type { Delivery } from "./deliveries.ts";
import { ACCOUNT_KEY, CLAIM_PREFIX, DELIVERY_PREFIX, RUN_PREFIX, SUMMARY_PREFIX, summaryKey } from "./keys.ts";
import { enqueue } from "./outbox.ts";
import { bestKey, emptyOverview, keyKindOf, OVERVIEW_KEY, type Overview } from "./overview.ts";
import { requireReadable } from "./set-aside.ts";
import { progressKey, slotFor } from "./slots.ts";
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

/** A cache of what lists show, made by a replay. A mode with `bestsBy` adds that field. */
export interface RunSummary extends Omit<FinishedRun, "record" | "ghost" | "endingOf"> {
  mode: string;
  season: number;
  /** That of its record, if it is short enough to be choices and no text. */
  setup?: string;
  controls: Controls;
  outcome: Outcome;
  score: number;
  wave: number;
  accuracy: number | null;
  lifetime: Lifetime;
  /** Null if the run has none. Absent if it has not been worked out, which Progress then does. */
  speed?: Speed | null;
  /** In a mode that is seeded by the day: the UTC date of its seed. */
  day?: string;
  marks?: string[];
  /** Against a ghost. It sets no record and earns no streak. */
  isRace?: boolean;
}

/** What a digest or a summary holds in the mode's `bestsBy` field. */
export function variantOf(mode: string, figures: object): string | undefined {
  const field = findMode(mode)?.bestsBy;
  const variant = field && (figures as Record<string, unknown>)[field];
  return typeof variant === "string" ? variant : undefined;
}

function noteKeys({ lastKeys }: Overview, { mode, controls, finishedAt }: RunSummary): void {
  const own = { keys: keyKindOf(controls), atMs: finishedAt };
  const { hasBoth = false, ...last } = lastKeys[mode] ?? { ...own, hasBoth: false };
  lastKeys[mode] = { ...(last.atMs > own.atMs ? last : own), hasBoth: hasBoth || last.keys !== own.keys };
}

export function addToOverview(overview: Overview, summary: RunSummary): void {
  const { runId, localDay, score, lifetime, day, controls, outcome, isRace, season } = summary;
  // Another device of the account may have a mode that this one lacks.
  const mode = isRace ? undefined : findMode(summary.mode);
  const dayAt = (date: string): Overview["days"][string] => (overview.days[date] ??= { playMs: 0, hasDaily: false });
  dayAt(localDay).playMs += lifetime.playMs;
  if (mode && day && lifetime.wordsCompleted > 0) dayAt(day).hasDaily = true;
  logSpeed(overview, summary);
  overview.lifetime = addLifetimes(overview.lifetime, lifetime);
  const recordsKey = bestKey(summary.mode, controls, "", season);
  if (mode?.setsRecords)
    overview.records[recordsKey] = bestRecords(overview.records[recordsKey] ?? EMPTY_LIFETIME, lifetime);
  if (mode && score > 0) noteKeys(overview, summary);
  if (mode && summary.marks) {
    const marks = (overview.marks ??= {});
    for (const mark of summary.marks) {
      marks[mark] = (marks[mark] ?? 0) + 1;
      // With the mark "goal 5", a run's time counts toward a daily goal of five minutes.
      if (!mark.startsWith("goal ")) continue;
      const date = dayAt(utcDay(summary.finishedAt));
      date.goalPercent = (date.goalPercent ?? 0) + Math.round(lifetime.playMs / 600 / Number(mark.slice(5)));
      date.hasDaily ||= date.goalPercent >= 100;
    }
  }
  const key = bestKey(summary.mode, controls, variantOf(summary.mode, summary) ?? day, season);
  if (mode && (outcome === "win" || !mode.boards?.ranksOnlyWins) && score > (overview.bests[key]?.score ?? 0))
    overview.bests[key] = { runId, score };
}

export function isRunId(value: unknown): boolean {
  return typeof value === "string" && /^[0-9a-f]{32}$/.test(value);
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
 * Adds runs to history and the outbox by union, in one transaction. Two are the same only if their records are, so both endings of
 * a run that two devices finished are kept. `also` writes the rest, and is given what is stored under `keys`.
 */
export function addToHistory<T>(
  store: Store,
  runs: { run: FinishedRun; summary: RunSummary }[],
  keys: string[],
  also: (added: Added[], stored: Map<string, unknown>, write: Writer) => T,
): Promise<T> {
  const ids = runs.map(({ run }) => idsFor(run));
  const allKeys = [OVERVIEW_KEY, ACCOUNT_KEY, ...keys];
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
      // A guest's runs are all queued at a sign-in.
      if (ifReadable<StoredAccount>(stored.get(ACCOUNT_KEY))?.accountId) queueForAccount(write, run);
      return { run, isNew: true };
    });
    if (added.some(({ isNew }) => isNew)) write.put(OVERVIEW_KEY, overview);
    return also(added, stored, write);
  });
}

function isSameRecord(stored: PackedRecord | undefined, record: PackedRecord): boolean {
  return (["inputs", "ticks", "controls", "seed"] as const).every((field) => stored?.[field] === record[field]);
}

/** Such a run stays on the device unless the player has let it go to a board. */
export function isPrivate({ record }: FinishedRun): boolean {
  return findMode(record.mode)?.isPrivate?.(record) ?? false;
}

export function queueForAccount(write: Writer, run: FinishedRun): void {
  enqueue(write, "run", run.runId, run.finishedAt, isPrivate(run) ? { code: "private" } : undefined);
}

/** Whether a board or a challenge would take it. */
export function isForBoard({ record, ghost }: FinishedRun, summary: RunSummary): boolean {
  return ghost ? ghost.challenge !== undefined : qualifiesForBoard(modeNamed(record.mode), summary);
}

/** The claim is kept after the score has gone, since a server that is restored may need it again. */
export function queueScore(write: Writer, { runId, finishedAt }: FinishedRun, claim: Claim): void {
  write.put(CLAIM_PREFIX + runId, claim);
  write.remove(DELIVERY_PREFIX + runId);
  enqueue(write, "score", runId, finishedAt);
}

const UNCLAIMED: Delivery = {
  state: "refused",
  code: "unclaimed",
  reason: phrase("This copy came without the proof that a board needs, so it is not ranked."),
};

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
    if (ifReadable<SaveProgress>(stored.get(progressKey(slot)))?.runId === runId) clearSlot(write, slot);
    if (!isNew) return { run };
    const isScore = isForBoard(run, summary) && !ifReadable<StoredAccount>(stored.get(ACCOUNT_KEY))?.pupil;
    if (claim && isScore) queueScore(write, run, claim);
    else if (isScore && !isPrivate(run)) write.put(DELIVERY_PREFIX + run.runId, UNCLAIMED);
    if (claim && !run.ghost) enqueue(write, "endedSave", `${slot}/${runId}`);
    return {
      run,
      before:
        ifReadable<Overview>(stored.get(OVERVIEW_KEY))?.records[
          bestKey(summary.mode, summary.controls, "", summary.season)
        ] ?? EMPTY_LIFETIME,
    };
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

/** Adds a run to `overview.speeds`. Its text is read by src/screens/progress/curves.ts. */
export function logSpeed(overview: Overview, { speed, controls, finishedAt, accuracy, isRace }: RunSummary): void {
  if (speed === undefined) return;
  overview.timedRuns = (overview.timedRuns ?? 0) + 1;
  // A ghost's words have been seen before.
  if (!speed || isRace) return;
  const speeds = (overview.speeds ??= {});
  const key = `${controls}/${speed.language}/${speed.kind}`;
  const figures = [finishedAt, speed.wordsPerMinute * 10, (accuracy ?? 0) * 1000];
  speeds[key] = `${speeds[key] ?? ""}${figures.map((figure) => Math.round(figure).toString(36)).join(" ")},`;
}
