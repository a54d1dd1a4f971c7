import { z } from "zod";
import { LIMITS, REMOVED_REVISION } from "../limits.ts";
import { count, cursorField } from "./fields.ts";
import type { Routes } from "./route.ts";

export const entry = z
  .object({
    kind: z.string().regex(/^[a-zA-Z]{1,30}$/),
    key: z.string().regex(/^[\w/-]{0,200}$/),
    revision: z
      .int()
      .min(0)
      .max(REMOVED_REVISION)
      .describe("Of two under one key the higher stands, or else the first."),
    value: z.record(z.string(), z.unknown()).nullable().describe("Handed on unread. Null once it has been removed."),
  })
  .meta({ id: "SyncedEntry" });

export const SYNCED_ROUTES = {
  "PUT /synced": {
    summary: "Store a mode's data that follows the account",
    auth: "player",
    forPupils: "sending",
    input: z.object({ entries: z.array(entry).max(LIMITS.pageSize) }),
    limit: "addressHistory",
    playerLimit: "playerHistory",
    answer: z.object({ stored: count.describe("How many were new, or of a higher revision.") }),
    errors: ["not_signed_in", "quota_exceeded"],
  },

  "GET /synced": {
    summary: "Read the modes' data that follows the account",
    auth: "player",
    forPupils: "playing",
    input: z.object({ after: cursorField }),
    playerLimit: "playerHistory",
    answer: z.object({
      entries: z.array(entry).describe("In the order in which they last changed."),
      cursor: z.string().describe("Send it as `after` for what follows, now or later."),
      hasMore: z.boolean(),
    }),
    errors: ["not_signed_in"],
  },
} satisfies Routes;
