import { z } from "zod";
import { packRecord, unpackRecord } from "../../src/core/engine/codec.ts";
import { RecordError, type PackedRecord } from "../../src/core/engine/record.ts";
import { modeNamed } from "../../src/core/modes.ts";
import { isRealDay } from "../../src/protocol/days.ts";
import { Refusal, type ErrorBody } from "../../src/protocol/errors.ts";
import { recordHash, type HistoryEntry } from "../../src/protocol/history.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { parse } from "../http/route.ts";
import { count, hexId } from "../http/shapes.ts";
import { requireSeason } from "../runs/verify.ts";

const LAST_DATE_MS = 8.64e15;

type EntryWith<Run> = Omit<HistoryEntry, "record" | "ghost"> & {
  record: Run;
  ghost?: Omit<NonNullable<HistoryEntry["ghost"]>, "record"> & { record: Run };
};

/** An entry as it arrives, with records still to be decoded, or as it is stored. */
export function entryWith<Run>(record: z.ZodType<Run>): z.ZodType<EntryWith<Run>> {
  return z.object({
    runId: hexId,
    finishedAt: z.number().min(0).max(LAST_DATE_MS).describe("Epoch milliseconds."),
    localDay: z.string().refine(isRealDay).meta({ format: "date", description: "On the player's own calendar." }),
    record,
    ghost: z.object({ name: z.string().max(200), score: count, record, challenge: hexId.optional() }).optional(),
    summary: z
      .record(z.string(), z.unknown())
      .refine((summary) => JSON.stringify(summary).length <= LIMITS.summaryCharacters)
      .optional()
      .describe(`The device's own, handed on unread. At most ${LIMITS.summaryCharacters} characters as JSON.`),
  });
}

const entrySchema = entryWith(z.unknown());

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
    const { ghost, ...fields } = parse(entrySchema, untrusted);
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
