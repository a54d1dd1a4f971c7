import type { PackedRecord } from "../core/engine/record.ts";
import type { Credentials } from "../protocol/api.ts";
import type { Claim, Ghost } from "./current-run.ts";
import type { Delivery } from "./deliveries.ts";
import type { FinishedRun } from "./history.ts";
import type { SetAside } from "./set-aside.ts";
import { t } from "../platform/messages.ts";

export const EXPORT_FORMAT = "t9-wizard-export";
export const REPLAY_FORMAT = "t9-wizard-replay";
type FileStep = (file: Record<string, unknown>) => Record<string, unknown>;
/** The step at index N − 1 makes a file of version N into one of the next. A released step never changes. */
const FILE_STEPS: FileStep[] = [];
export const FILE_VERSION = FILE_STEPS.length + 1;
export const MAX_FILE_BYTES = 200 * 1024 * 1024;

export interface ExportedRun extends FinishedRun {
  delivery?: Delivery;
  /** It had not reached a board yet. The oldest files do not say. */
  isWaiting?: boolean;
}

/** What makes a device its player. Only a file for a move has it. */
export interface Identity {
  player: Credentials;
  /** By run id. */
  claims: Record<string, Claim | undefined>;
}

export interface ExportedUnfinished {
  runId: string;
  record: PackedRecord;
  ghost?: Ghost;
}

/** Everything of one person's but their secret and tickets, unless it is for a move. A mode's `OwnData` stands beside these fields. */
export interface ExportFile {
  format: typeof EXPORT_FORMAT;
  version: number;
  name: string | null;
  settings: unknown;
  runs: ExportedRun[];
  unfinished: ExportedUnfinished[];
  setAside: SetAside[];
  identity?: Identity;
}

export interface ReplayFile extends FinishedRun {
  format: typeof REPLAY_FORMAT;
  version: number;
}

export function replayFile({ runId, endingOf, finishedAt, localDay, record }: FinishedRun): ReplayFile {
  return { format: REPLAY_FORMAT, version: FILE_VERSION, runId: endingOf ?? runId, finishedAt, localDay, record };
}

/** Ours nest less than half as deep. Far deeper, copying a value overflows the stack. */
const MAX_DEPTH = 32;

function requireShallow(file: object): void {
  let level = [file];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MAX_DEPTH) throw new Error(t("The file is damaged: its parts are nested deeper than in any export."));
    const next: object[] = [];
    for (const part of level)
      for (const inner of Object.values(part) as unknown[]) if (typeof inner === "object" && inner) next.push(inner);
    level = next;
  }
}

export function parseJson(text: string): Record<string, unknown> {
  if (text.trim() === "") throw new Error(t("The file is empty."));
  if (/^\W*finished_at\b/.test(text))
    throw new Error(t("This is the CSV of history, which holds no keys to replay. Choose the .json export."));
  if (!/^\s*\{/.test(text)) throw new Error(t("This is not a T9 Wizard export or replay. Those are .json files."));
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch {
    throw new Error(t("The file is damaged or cut off: it is not valid JSON."));
  }
}

/** Tells the two kinds of file apart, brings an older one up to date, and refuses anything else with the reason. */
export function readFile(text: string, steps = FILE_STEPS): ExportFile | ReplayFile {
  const written = parseJson(text);
  requireShallow(written);
  const { format, version } = written;
  if (format !== EXPORT_FORMAT && format !== REPLAY_FORMAT)
    throw new Error(t("This JSON file is not a T9 Wizard export or replay."));
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1)
    throw new Error(t("The file is damaged: it has no version."));
  if (version > steps.length + 1)
    throw new Error(t("The file was made by a newer version of T9 Wizard. Update, then import it."));
  const file = steps.slice(version - 1).reduce((older, step) => step(older), written);
  file.version = steps.length + 1;
  const missing =
    file.format === EXPORT_FORMAT && ["runs", "unfinished", "setAside"].find((list) => !Array.isArray(file[list]));
  if (missing) throw new Error(t('The file is damaged: its "{missing}" list is missing.', { missing }));
  return file as unknown as ExportFile | ReplayFile;
}
