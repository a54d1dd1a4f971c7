import { z } from "zod";
import type { Challenge, ChallengeListing } from "../../src/protocol/challenges.ts";
import { count, day, hexId, rank } from "../http/shapes.ts";
import { controls, modeId, record } from "../runs/shapes.ts";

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
  spells: z.array(z.string()).describe("Those held at the end."),
});

export const challenge: z.ZodType<Challenge> = z
  .object({
    id: hexId,
    link: z.string(),
    mode: modeId,
    day: day.nullable(),
    sender: side,
    record: record.nullable().describe("Null while it would give away a daily board that is still open."),
    entries: z.array(side.extend({ rank })).describe("Each player's best: the top 100, and the caller's own."),
    total: count,
  })
  .meta({ id: "Challenge" });

export const challengeListing: z.ZodType<ChallengeListing> = z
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
