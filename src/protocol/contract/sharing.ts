import { z } from "zod";
import { CARD } from "../result-card.ts";
import { count, day, hexId, rank } from "./fields.ts";
import type { Routes } from "./route.ts";
import { controls, modeId, record, RECORD_ERRORS, recordField, submitAnswer } from "./runs.ts";

export const form = {
  pace: z.number().nullable().describe("Right keys a second."),
  wordsPerMinute: z.number().nullable().describe("Right characters a minute, with one space a word, divided by 5."),
  accuracy: z.number().min(0).max(1).nullable(),
};

const side = z.object({
  name: z.string(),
  isYou: z.boolean(),
  score: count,
  won: z.boolean(),
  wave: count,
  controls,
  ...form,
  // eslint-disable-next-line ours/ask-the-mode -- The name under which the API was released.
  spells: z.array(z.string()).describe("Those held at the end."),
});

export const challenge = z
  .object({
    id: hexId,
    link: z.string(),
    mode: modeId,
    day: day.nullable(),
    isRanked: z.boolean().describe("Whether the run is on a public board. Its score is verified either way."),
    sender: side,
    record: record.nullable().describe("Null while it would give away a daily board that is still open."),
    entries: z.array(side.extend({ rank })).describe("Each player's best: the top 100, and the caller's own."),
    total: count,
  })
  .meta({ id: "Challenge" });

export const challengeListing = z
  .object({
    id: hexId,
    mode: modeId,
    name: z.string(),
    score: count,
    isYours: z.boolean(),
    answers: count.describe("How many others have played it."),
    answerScore: count.describe("The best of those in the player's own challenge, and otherwise the player's best."),
  })
  .meta({ id: "ChallengeListing" });

export const shareInput = z.object({ runId: hexId, record: recordField });
export const answerInput = z.object({ id: hexId, runId: hexId, record: recordField });

export const LISTED = 20;

export const CHALLENGE_ROUTES = {
  "GET /challenges": {
    summary: "List the latest challenges that the player has answered, or that others have of theirs",
    auth: "player",
    input: z.object({}),
    answer: z.object({ challenges: z.array(challengeListing).max(LISTED) }),
  },

  "POST /challenges": {
    summary: "Make a challenge of any finished run",
    description:
      "It reaches no board. Its id is `runId`, unless that belongs to another record. Sending it again changes nothing.",
    auth: "player",
    input: shareInput,
    limit: "addressReplays",
    playerLimit: "playerReplays",
    answer: challenge,
    errors: [
      ...RECORD_ERRORS,
      "unkept_mode",
      "unfinished_run",
      "not_found",
      "run_id_used",
      "player_banned",
      "quota_exceeded",
    ],
  },

  "GET /challenges/:id": {
    summary: "Get a ranked or shared run as a challenge",
    auth: "optionalPlayer",
    input: z.object({ id: hexId }),
    limit: "addressSharedRuns",
    answer: challenge,
    errors: ["not_found"],
  },

  "POST /challenges/:id/runs": {
    summary: "Send a run that was played against a challenge",
    description: "It must be finished, and have the challenge's seed and setup. It is always `unranked`.",
    auth: "player",
    input: answerInput,
    limit: "addressReplays",
    playerLimit: "playerReplays",
    answer: submitAnswer,
    errors: [
      ...RECORD_ERRORS,
      "not_found",
      "not_raceable",
      "board_still_open",
      "bad_seed",
      "copied_run",
      "unfinished_run",
      "quota_exceeded",
    ],
  },
} satisfies Routes;

/** Link previews are made for exactly this, so the last two rows are left out. */
export const PICTURE = { width: CARD.width * CARD.scale, height: 630 };

export const SHARED_PAGE_ROUTES = {
  "GET /r/:id": {
    root: "",
    summary: "Get a shared run's page",
    auth: "none",
    // A link that was cut short gets a page too.
    input: z.object({ id: z.string() }),
    limit: "addressSharedRuns",
    answer: { media: ["text/html"], about: "A page with Open Graph tags.", statuses: [200, 404] },
  },

  "GET /r/:id/picture.png": {
    root: "",
    summary: "Get a shared run's picture",
    auth: "none",
    input: z.object({ id: hexId }),
    limit: "addressSharedRuns",
    answer: { media: ["image/png"], about: `${PICTURE.width}×${PICTURE.height} pixels.` },
    errors: ["not_found"],
  },
} satisfies Routes;
