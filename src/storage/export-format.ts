import { RecordError, type PackedRecord } from "../core/engine/record.ts";
import { isRealDay } from "../protocol/days.ts";
import type { FinishedRun } from "./history.ts";
import type { HuntExport } from "./hunt-data.ts";
import type { Delivery } from "./outbox.ts";
import type { SetAside } from "./set-aside.ts";

export const EXPORT_FORMAT = "t9-wizard-export";
export const REPLAY_FORMAT = "t9-wizard-replay";
export const FILE_VERSION = 1;
export const MAX_FILE_BYTES = 200 * 1024 * 1024;

export interface ExportedRun extends FinishedRun {
  delivery?: Delivery;
}

export interface ExportedUnfinished {
  runId: string;
  slot: string;
  record: PackedRecord;
  ghost?: { name: string; score: number; record: PackedRecord };
}

/** Everything on the device but the player's secret and tickets. */
export interface ExportFile {
  format: typeof EXPORT_FORMAT;
  version: number;
  name: string | null;
  settings: unknown;
  runs: ExportedRun[];
  unfinished: ExportedUnfinished[];
  setAside: SetAside[];
  hunt: HuntExport;
}

export interface ReplayFile extends FinishedRun {
  format: typeof REPLAY_FORMAT;
  version: number;
}

export function replayFile({ runId, finishedAt, localDay, record }: FinishedRun): ReplayFile {
  return { format: REPLAY_FORMAT, version: FILE_VERSION, runId, finishedAt, localDay, record };
}

/** The text of a file, even after an editor has saved it again with a byte-order mark or as UTF-16. */
export function decodeFile(bytes: Uint8Array): string {
  const encoding =
    bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

export function parseJson(text: string): Record<string, unknown> {
  if (text.trim() === "") throw new Error("The file is empty.");
  if (/^\W*finished_at\b/.test(text))
    throw new Error("This is the CSV of history, which holds no keys to replay. Choose the .json export.");
  if (!/^\s*\{/.test(text)) throw new Error("This is not a T9 Wizard export or replay. Those are .json files.");
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch {
    throw new Error("The file is damaged or cut off: it is not valid JSON.");
  }
}

export function isRunId(value: unknown): boolean {
  return typeof value === "string" && /^[0-9a-f]{32}$/.test(value);
}

/** Checks all but the record, which only a replay can. */
export function checkFinishedRun(run: Partial<FinishedRun> | null): FinishedRun {
  const { runId, finishedAt, localDay, record } = run ?? {};
  if (!isRunId(runId)) throw new RecordError("bad_record", "The run has no id.");
  if (
    !Number.isInteger(finishedAt) ||
    finishedAt! < 0 ||
    finishedAt! >= 1e14 ||
    typeof localDay !== "string" ||
    !isRealDay(localDay)
  )
    throw new RecordError("bad_record", "The run has no date.");
  return { runId: runId!, finishedAt: finishedAt!, localDay, record: record! };
}

/** Tells the two kinds of file apart, and refuses anything else with the reason. */
export function readFile(text: string): ExportFile | ReplayFile {
  const file = parseJson(text);
  if (file.format !== EXPORT_FORMAT && file.format !== REPLAY_FORMAT)
    throw new Error("This JSON file is not a T9 Wizard export or replay.");
  if (typeof file.version === "number" && file.version > FILE_VERSION)
    throw new Error("The file was made by a newer version of T9 Wizard. Update, then import it.");
  if (file.version !== FILE_VERSION) throw new Error("The file is damaged: it has no version.");
  const missing =
    file.format === EXPORT_FORMAT && ["runs", "unfinished", "setAside"].find((list) => !Array.isArray(file[list]));
  if (missing) throw new Error(`The file is damaged: its "${missing}" list is missing.`);
  return file as unknown as ExportFile | ReplayFile;
}
