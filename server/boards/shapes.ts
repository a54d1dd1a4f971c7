import { z } from "zod";
import { CONTROLS } from "../../src/core/engine/record.ts";
import type { BoardEntry, BoardPage } from "../../src/protocol/api.ts";
import { count, day, hexId, rank } from "../http/shapes.ts";
import { controls, modeId } from "../runs/shapes.ts";

export const boardControls = z.enum([...CONTROLS, "all"]);

const boardEntry: z.ZodType<BoardEntry> = z
  .object({
    rank,
    name: z.string(),
    score: count,
    won: z.boolean(),
    wave: count,
    controls,
    selfSeeded: z.boolean(),
    runId: hexId,
    isYou: z.boolean(),
    contest: z
      .record(z.string(), z.string())
      .optional()
      .describe("On a club's board of all languages: the run's `language`."),
  })
  .meta({ id: "BoardEntry" });

export const boardPage: z.ZodType<BoardPage> = z
  .object({
    mode: modeId,
    season: count,
    day: day.nullable(),
    controls: boardControls,
    total: count,
    offset: count,
    entries: z.array(boardEntry),
    you: z.object({ rank, score: count }).nullable(),
  })
  .meta({ id: "BoardPage" });
