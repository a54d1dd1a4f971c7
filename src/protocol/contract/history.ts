import { z } from "zod";
import { isRealDay } from "../days.ts";
import type { ErrorCode } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { checkedLater, count, cursorField, hexId } from "./fields.ts";
import type { Routes } from "./route.ts";
import { record, RECORD_ERRORS } from "./runs.ts";

const summary: z.ZodType<object> = z
  .record(z.string(), z.unknown())
  .refine((summary) => JSON.stringify(summary).length <= LIMITS.summaryCharacters);

const LAST_DATE_MS = 8.64e15;

/** An entry as it arrives, with records still to be decoded, or as it is stored. */
function entryWith<Run extends z.ZodType>(record: Run) {
  return z.object({
    runId: hexId,
    finishedAt: z.number().min(0).max(LAST_DATE_MS).describe("Epoch milliseconds."),
    localDay: z.string().refine(isRealDay).meta({ format: "date", description: "On the player's own calendar." }),
    record,
    ghost: z.object({ name: z.string().max(200), score: count, record, challenge: hexId.optional() }).optional(),
    summary: summary
      .optional()
      .describe(`The device's own, handed on unread. At most ${LIMITS.summaryCharacters} characters as JSON.`),
  });
}

export const arrivingEntry = entryWith(z.unknown());

const ENTRY_ERRORS: ErrorCode[] = ["bad_request", "unkept_mode", ...RECORD_ERRORS];

export const historyEntry = entryWith(record).meta({ id: "HistoryEntry" });

const entryResult = z.discriminatedUnion("status", [
  z.object({ status: z.enum(["added", "known"]) }),
  z.object({ status: z.literal("refused"), error: z.object({ code: z.enum(ENTRY_ERRORS), message: z.string() }) }),
]);

const total = count.describe("How many entries the account has.");

export const historyReceipt = z
  .object({ accountId: hexId, results: z.array(entryResult).describe("In the order sent."), total })
  .meta({ id: "HistoryReceipt" });

export const historyPage = z
  .object({
    accountId: hexId,
    entries: z.array(historyEntry).describe("In order of arrival, the caller's own included."),
    cursor: z.string().describe("Send it as `after` for what follows, now or later."),
    hasMore: z.boolean(),
    total,
  })
  .meta({ id: "HistoryPage" });

export const HISTORY_ROUTES = {
  "PUT /history": {
    summary: "Add finished runs to the account's history",
    description: "A refused entry does not stop the rest.",
    auth: "player",
    forPupils: "sending",
    input: z.object({
      accountId: hexId.optional().describe("The page is refused unless the device is in this account."),
      entries: z.array(checkedLater(historyEntry)).max(LIMITS.pageSize),
    }),
    limit: "addressHistory",
    playerLimit: "playerHistory",
    answer: historyReceipt,
    errors: ["not_signed_in", "other_account", "quota_exceeded"],
  },

  "GET /history": {
    summary: "Read the account's history",
    auth: "player",
    forPupils: "playing",
    input: z.object({
      after: cursorField,
      limit: z.coerce.number<number>().int().min(1).max(LIMITS.pageSize).default(LIMITS.pageSize),
    }),
    playerLimit: "playerHistory",
    answer: historyPage,
    errors: ["not_signed_in"],
  },
} satisfies Routes;
