import { z } from "zod";
import { count, flagField, hexId, modeName, moment } from "./fields.ts";
import type { Routes } from "./route.ts";
import { record, RECORD_ERRORS, recordField, runClaim, SEED_ERRORS } from "./runs.ts";

export const backedUpRun = z
  .object({
    runId: hexId,
    startedBy: hexId,
    ticket: z.string().optional(),
    record,
    score: count,
    wave: count,
    savedAt: moment,
  })
  .meta({ id: "BackedUpRun" });

export const saveCheck = z
  .discriminatedUnion("state", [
    // `current`: the backup is this run, and has nothing that the device lacks.
    z.object({ state: z.enum(["none", "current"]) }),
    // `movedOn`: played further. `diverged`: played differently. `otherRun`: the backup is of another run.
    z.object({ state: z.enum(["movedOn", "diverged", "otherRun"]), save: backedUpRun }),
    z.object({
      state: z.literal("finished"),
      score: count.nullable().describe("Of its best ending. Null if no board was sent one."),
    }),
  ])
  .meta({ id: "SaveCheck" });

export const SAVE_ROUTES = {
  "PUT /saves/:mode": {
    summary: "Back up an unfinished run",
    auth: "player",
    forPupils: "sending",
    input: runClaim.extend({
      mode: modeName,
      replace: z.boolean().default(false).describe("The player has chosen this run over a backup that differs."),
    }),
    limit: "addressReplays",
    playerLimit: "playerReplays",
    answer: z.object({ runId: hexId, score: count, wave: count, ticks: count }),
    errors: [...RECORD_ERRORS, ...SEED_ERRORS, "finished_run", "stale_save", "save_conflict", "quota_exceeded"],
  },

  "POST /saves/:mode/check": {
    summary: "Compare an unfinished run with the backup",
    description: "It changes no save.",
    auth: "player",
    forPupils: "playing",
    input: z.object({ mode: modeName, runId: hexId, record: recordField }),
    limit: "addressReplays",
    answer: saveCheck,
    errors: ["bad_record", "record_too_long", "newer_format"],
  },

  "GET /saves": {
    summary: "Get every backup",
    auth: "player",
    forPupils: "playing",
    input: z.object({}),
    answer: z.object({ saves: z.array(backedUpRun) }),
  },

  "GET /saves/:mode": {
    summary: "Get a mode's backup",
    auth: "player",
    forPupils: "playing",
    input: z.object({ mode: modeName }),
    answer: backedUpRun,
    errors: ["not_found"],
  },

  "DELETE /saves/:mode": {
    summary: "Delete a run's backup",
    auth: "player",
    // The run is named, so that a late request cannot take a newer save with it.
    forPupils: "sending",
    input: z.object({
      mode: modeName,
      runId: hexId,
      ended: flagField
        .default(false)
        .meta({ type: "boolean", description: "Also tells other devices that the run is finished." }),
    }),
    answer: z.object({ deleted: z.boolean() }),
  },
} satisfies Routes;
