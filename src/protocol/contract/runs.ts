import { z } from "zod";
import { CONTROLS, MAX_SETUP_LENGTH, MAX_TICKS, RECORD_VERSION, type PackedRecord } from "../../core/engine/record.ts";
import { MODES } from "../../core/modes.ts";
import type { ErrorCode } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { checkedLater, count, hexId, rank } from "./fields.ts";
import { nameField } from "./player-fields.ts";
import type { Routes } from "./route.ts";

export const modeId = z.enum(MODES.map(({ id }) => id));
export const controls = z.enum(CONTROLS);

export const record: z.ZodType<PackedRecord> = z
  .object({
    version: z.int().min(1).max(RECORD_VERSION).describe("1 unless it holds letters."),
    mode: modeId,
    season: count,
    seed: hexId,
    setup: z.string().max(MAX_SETUP_LENGTH).optional(),
    controls,
    ticks: count.max(MAX_TICKS),
    inputs: z.string().regex(/^[A-Za-z0-9_-]*$/),
  })
  .meta({ id: "Record", description: "A run, from which all else is replayed. See docs/formats.md." });

export const recordField = checkedLater(record);

/** Of decoding a record and replaying it. */
export const RECORD_ERRORS: ErrorCode[] = [
  "bad_record",
  "record_too_long",
  "newer_format",
  "unknown_mode",
  "unknown_season",
];

export const ticket = z
  .object({ runId: hexId, seed: hexId, token: z.string() })
  .meta({ id: "Ticket", description: "It is tied to the player, is good for one run and does not expire." });

const countedEnding = z
  .object({
    isThis: z.boolean().describe("Whether it is the ending that was sent or asked about."),
    score: count,
    recordHash: hexId,
  })
  .meta({
    id: "CountedEnding",
    description: "Of a run that several devices finished, the ending that the boards take.",
  });

const placing = {
  rank: rank.optional().describe("The place of the player's best run, for all controls. Only a ranked run has one."),
  best: count.optional().describe("That run's score."),
  note: z.string().optional().describe("Why the run has no rank."),
  isTied: z.literal(true).optional().describe("An earlier run of the player's with the same score holds the place."),
  counted: countedEnding.optional(),
};

export const submitAnswer = z
  .object({
    runId: hexId,
    status: z.enum(["ranked", "held", "unranked"]),
    score: count,
    outcome: z.enum(["win", "gameover"]),
    wave: count,
    selfSeeded: z.boolean(),
    ...placing,
  })
  .meta({ id: "SubmitAnswer" });

export const runStanding = z
  .object({
    runId: hexId,
    status: z
      .enum(["ranked", "held", "unranked", "removed", "banned", "superseded", "unknown"])
      .describe("`superseded`: another ending counts. `unknown`: never sent, deleted, or someone else's."),
    score: count.optional(),
    ...placing,
  })
  .meta({ id: "RunStanding" });

export const publicRun = z.object({ runId: hexId, name: z.string(), score: count, record }).meta({ id: "PublicRun" });

export const runClaim = z.object({
  runId: hexId,
  ticket: z
    .string()
    .max(200)
    .optional()
    .describe("A ticket's token. Without one, the seed must be the device's own or the day's."),
  startedBy: hexId.optional().describe("The device that began the run, if another one sends it."),
  record: recordField,
});

export const SEED_ERRORS: ErrorCode[] = ["bad_seed", "bad_ticket", "faster_than_time"];

export const submitInput = runClaim.extend({ name: nameField.optional() });

export const RUN_ROUTES = {
  "POST /start": {
    summary: "Get tickets for new runs",
    auth: "player",
    forPupils: "always",
    input: z.object({ count: z.int().min(1).max(LIMITS.ticketsPerRequest).default(1) }),
    limit: "addressTickets",
    answer: z.object({ tickets: z.array(ticket) }),
  },

  "POST /submit": {
    summary: "Send a finished run, to be replayed and ranked",
    description: "Sending a run again returns its first answer, even after signing out.",
    auth: "player",
    input: submitInput,
    limit: "addressReplays",
    playerLimit: "playerReplays",
    answer: submitAnswer,
    errors: [
      ...RECORD_ERRORS,
      ...SEED_ERRORS,
      "bad_name",
      "self_seeded_off",
      "not_found",
      "unranked_mode",
      "unfinished_run",
      "not_a_win",
      "score_too_low",
      "run_id_used",
      "quota_exceeded",
    ],
  },

  "POST /standings": {
    summary: "Ask how runs stand now",
    auth: "player",
    input: z.object({ runs: z.array(z.object({ runId: hexId, recordHash: hexId.optional() })).max(LIMITS.pageSize) }),
    answer: z.object({ standings: z.array(runStanding).describe("In the order asked.") }),
  },

  "GET /runs/:id": {
    summary: "Get a ranked run",
    description: "Another player's daily run opens when its board closes.",
    auth: "optionalPlayer",
    input: z.object({ id: hexId }),
    answer: publicRun,
    errors: ["not_found", "board_still_open"],
  },
} satisfies Routes;
