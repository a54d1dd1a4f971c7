import { z } from "zod";
import {
  CONTROLS,
  MAX_SETUP_LENGTH,
  MAX_TICKS,
  RECORD_VERSION,
  type PackedRecord,
} from "../../src/core/engine/record.ts";
import { MODES } from "../../src/core/modes.ts";
import type { CountedEnding, PublicRun, RunStanding, SubmitAnswer, Ticket } from "../../src/protocol/api.ts";
import type { ErrorCode } from "../../src/protocol/errors.ts";
import { checkedLater, count, hexId, rank } from "../http/shapes.ts";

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

export const ticket: z.ZodType<Ticket> = z
  .object({ runId: hexId, seed: hexId, token: z.string() })
  .meta({ id: "Ticket", description: "It is tied to the player, is good for one run and does not expire." });

const countedEnding: z.ZodType<CountedEnding> = z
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
  note: z.string().optional().describe("Why the run has no rank, or that an earlier run of the same score holds it."),
  counted: countedEnding.optional(),
};

export const submitAnswer: z.ZodType<SubmitAnswer> = z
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

export const runStanding: z.ZodType<RunStanding> = z
  .object({
    runId: hexId,
    status: z
      .enum(["ranked", "held", "unranked", "removed", "banned", "superseded", "unknown"])
      .describe("`superseded`: another ending counts. `unknown`: never sent, deleted, or someone else's."),
    score: count.optional(),
    ...placing,
  })
  .meta({ id: "RunStanding" });

export const publicRun = z
  .object({ runId: hexId, name: z.string(), score: count, record })
  .meta({ id: "PublicRun" }) satisfies z.ZodType<PublicRun>;
