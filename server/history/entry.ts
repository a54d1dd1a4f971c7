import { packRecord, unpackRecord } from "../../src/core/engine/codec.ts";
import { RecordError, type PackedRecord } from "../../src/core/engine/record.ts";
import { modeNamed } from "../../src/core/modes.ts";
import { arrivingEntry } from "../../src/protocol/contract/history.ts";
import { Refusal, type ErrorBody } from "../../src/protocol/errors.ts";
import { recordHash, type HistoryEntry } from "../../src/protocol/history.ts";
import { parse } from "../http/route.ts";
import { requireSeason } from "../runs/verify.ts";

export interface CheckedEntry {
  runId: string;
  recordHash: string;
  /** The entry as JSON. */
  text: string;
}

/** Decoded but not replayed: history is the player's own and reaches no board. */
function checkRecord(untrusted: unknown): PackedRecord {
  const record = unpackRecord(untrusted);
  const mode = modeNamed(record.mode);
  if (mode.isThrowaway) throw new Refusal("unkept_mode", `${mode.title} runs are not kept in history.`);
  requireSeason(mode, record.season);
  return packRecord(record, (untrusted as PackedRecord).inputs);
}

export function checkEntry(untrusted: unknown): CheckedEntry | ErrorBody {
  try {
    const { ghost, ...fields } = parse(arrivingEntry, untrusted);
    const entry: HistoryEntry = {
      ...fields,
      record: checkRecord(fields.record),
      ghost: ghost && { ...ghost, record: checkRecord(ghost.record) },
    };
    return { runId: entry.runId, recordHash: recordHash(entry.record), text: JSON.stringify(entry) };
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof RecordError)) throw error;
    return { error: { code: error.code, message: error.message } };
  }
}
