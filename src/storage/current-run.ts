import { decodeInputs, encodeInputs, unpackRecord } from "../core/engine/codec.ts";
import {
  RECORD_VERSION,
  RecordError,
  setupOf,
  type Controls,
  type Input,
  type PackedRecord,
  type RunRecord,
  type RunSetup,
} from "../core/engine/record.ts";
import type { RunResult } from "../core/engine/ruleset.ts";
import type { Credentials } from "../protocol/api.ts";
import { REMOTE_SAVE_PREFIX, RUN_PREFIX } from "./keys.ts";
import { enqueue, holdBack, rowKey } from "./outbox.ts";
import { requireReadable } from "./set-aside.ts";
import { headKey, progressKey, slotFor, slotPrefix, type UnfinishedRun } from "./slots.ts";
import { ifReadable, type Store, type Writer } from "./store.ts";
import { phrase } from "../core/languages/phrase.ts";

/** Inputs are sealed in chunks of this many, so that a save rewrites only the few since. */
const CHUNK_INPUTS = 64;

/** A finished run that another is raced against, on its seed. */
export interface Ghost {
  name: string;
  score: number;
  record: PackedRecord;
  /** The id of the shared run that it is. A run against it is sent to that challenge. */
  challenge?: string;
}

/** Who may send a run, and with what proof. */
export interface Claim {
  player: Credentials;
  ticket?: string;
  startedBy?: string;
}

/** What is known of a run when it starts. */
export interface RunHead {
  runId: string;
  /** Absent if it can reach no board. */
  claim?: Claim;
  ghost?: Ghost;
}

interface StoredHead extends RunHead {
  run: RunSetup;
}

export interface SaveProgress extends Omit<UnfinishedRun, "slot" | "day"> {
  /** Rises with each save. A tab that finds another number than its own is stale. */
  revision: number;
  controls: Controls;
  ticks: number;
  chunks: number;
  tail: string;
}

export interface CurrentRun {
  head: RunHead;
  record: RunRecord;
  /** 0 if it has never been stored. */
  revision: number;
}

export const slotOf = ({ head, record }: CurrentRun): string => slotFor(record.mode, head.ghost !== undefined);
const chunkKey = (slot: string, index: number): string => `${slotPrefix(slot)}chunk/${index}`;

/** Throws a `RecordError` if what is stored is damaged or from a newer version. */
export async function loadCurrentRun(store: Store, slot: string): Promise<CurrentRun | undefined> {
  const stored = new Map(await store.entries(slotPrefix(slot)));
  if (stored.size === 0) return undefined;
  const { run, runId, claim, ghost } = requireReadable<StoredHead>(stored.get(headKey(slot)));
  const { revision, controls, ticks, chunks, tail } = requireReadable<SaveProgress>(stored.get(progressKey(slot)));
  const record = unpackRecord({ ...run, version: RECORD_VERSION, controls, ticks, inputs: "" });
  for (let index = 0; index <= chunks; index++) {
    const text =
      index === chunks ? tail : requireReadable<{ inputs: string }>(stored.get(chunkKey(slot, index))).inputs;
    if (typeof text !== "string" || typeof runId !== "string")
      throw new RecordError("bad_record", phrase("The run's stored data is damaged."));
    decodeInputs(text, record.inputs);
  }
  return { head: { runId, claim, ghost }, record, revision };
}

export interface SaveOptions extends Pick<RunResult, "score" | "wave"> {
  isOpen: boolean;
  backUp?: boolean;
}

/** Writes what `stored` lacks: everything, if the slot is empty. */
export function writeRun(
  write: Writer,
  run: CurrentRun,
  stored: SaveProgress | undefined,
  { isOpen, score, wave }: SaveOptions,
): void {
  const { head, record, revision } = run;
  const { runId } = head;
  const slot = slotOf(run);
  const chunks = Math.floor(record.inputs.length / CHUNK_INPUTS);
  const chunk = (index: number): Input[] => record.inputs.slice(index * CHUNK_INPUTS, (index + 1) * CHUNK_INPUTS);
  if (!stored) write.put(headKey(slot), { ...head, run: setupOf(record) } satisfies StoredHead);
  for (let index = stored?.chunks ?? 0; index < chunks; index++)
    write.put(chunkKey(slot, index), { inputs: encodeInputs(chunk(index)) });
  const { controls, ticks } = record;
  write.put(progressKey(slot), {
    runId,
    revision: revision + 1,
    controls,
    ticks,
    chunks,
    tail: encodeInputs(chunk(chunks)),
    isOpen,
    score,
    wave,
  } satisfies SaveProgress);
}

/**
 * Stores the record as it is now, in one transaction, and raises `run.revision`. Saves of one run must not overlap.
 * False if another tab has played this slot on or finished the run; nothing of it is written then.
 */
export async function saveCurrentRun(store: Store, run: CurrentRun, options: SaveOptions): Promise<boolean> {
  const { runId, claim, ghost } = run.head;
  const slot = slotOf(run);
  const isSaved = await store.change(
    [progressKey(slot), RUN_PREFIX + runId, rowKey("save", slot)],
    ([stored, finished, row], write) => {
      const progress = ifReadable<SaveProgress>(stored);
      if (progress ? progress.runId !== runId || progress.revision !== run.revision : finished !== undefined)
        return false;
      writeRun(write, run, progress, options);
      // The row says that the server lacks this much play. It is sent only at a pause or the end of a stage.
      if (options.backUp && claim && !ghost) enqueue(write, "save", slot);
      else if (!row && run.record.ticks !== progress?.ticks) holdBack(write, "save", slot, { code: "playing" });
      return true;
    },
  );
  if (isSaved) run.revision++;
  return isSaved;
}

/** Empties a slot, with all that was noted about its run. */
export function clearSlot(write: Writer, slot: string): void {
  write.removeAll(slotPrefix(slot));
  for (const key of [rowKey("save", slot), rowKey("chosenSave", slot), REMOTE_SAVE_PREFIX + slot]) write.remove(key);
}
