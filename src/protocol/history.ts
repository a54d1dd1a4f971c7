import { setupOf, type PackedRecord } from "../core/engine/record.ts";
import { sha256Hex } from "./seeds.ts";
import type { AnswerOf } from "./contract/index.ts";

/** A finished run. Two entries are the same if their run ids and records are. */
export type HistoryEntry = AnswerOf<"GET /history">["entries"][number];
export type HistoryReceipt = AnswerOf<"PUT /history">;
export type EntryResult = HistoryReceipt["results"][number];

/** Tells apart two endings of one run. */
export function recordHash(record: PackedRecord): string {
  const { version, controls, ticks, inputs } = record;
  return sha256Hex(JSON.stringify({ version, ...setupOf(record), controls, ticks, inputs })).slice(0, 32);
}
