import { z } from "zod";
import type { ErrorCode } from "../../src/protocol/errors.ts";
import type { HistoryEntry, HistoryPage, HistoryReceipt } from "../../src/protocol/history.ts";
import { count, hexId } from "../http/shapes.ts";
import { record, RECORD_ERRORS } from "../runs/shapes.ts";
import { entryWith } from "./entry.ts";

const ENTRY_ERRORS: ErrorCode[] = ["bad_request", "unkept_mode", ...RECORD_ERRORS];

export const historyEntry: z.ZodType<HistoryEntry> = entryWith(record).meta({ id: "HistoryEntry" });

const entryResult = z.discriminatedUnion("status", [
  z.object({ status: z.enum(["added", "known"]) }),
  z.object({ status: z.literal("refused"), error: z.object({ code: z.enum(ENTRY_ERRORS), message: z.string() }) }),
]);

const total = count.describe("How many entries the account has.");

export const historyReceipt: z.ZodType<HistoryReceipt> = z
  .object({ accountId: hexId, results: z.array(entryResult).describe("In the order sent."), total })
  .meta({ id: "HistoryReceipt" });

export const historyPage: z.ZodType<HistoryPage> = z
  .object({
    accountId: hexId,
    entries: z.array(historyEntry).describe("In order of arrival, the caller's own included."),
    cursor: z.string().describe("Send it as `after` for what follows, now or later."),
    hasMore: z.boolean(),
    total,
  })
  .meta({ id: "HistoryPage" });
