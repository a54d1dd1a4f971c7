import { z } from "zod";
import type { BackedUpRun, SaveCheck } from "../../src/protocol/api.ts";
import { count, hexId, moment } from "../http/shapes.ts";
import { record } from "../runs/shapes.ts";

export const backedUpRun: z.ZodType<BackedUpRun> = z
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

export const saveCheck: z.ZodType<SaveCheck> = z
  .discriminatedUnion("state", [
    z.object({ state: z.enum(["none", "current"]) }),
    z.object({ state: z.enum(["movedOn", "diverged", "otherRun"]), save: backedUpRun }),
    z.object({
      state: z.literal("finished"),
      score: count.nullable().describe("Of its best ending. Null if no board was sent one."),
    }),
  ])
  .meta({ id: "SaveCheck" });
