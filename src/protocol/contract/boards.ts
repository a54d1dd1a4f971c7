import { z } from "zod";
import type { Boards, Mode } from "../../core/engine/mode.ts";
import { CONTROLS } from "../../core/engine/record.ts";
import { DEFAULT_MODE, MODES } from "../../core/modes.ts";
import { EVERY_CHOICE, PERIODS } from "../choices.ts";
import { isRealDay } from "../days.ts";
import type { ErrorCode } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { count, day, hexId, modeName, offsetField, rank } from "./fields.ts";
import type { Routes } from "./route.ts";
import { controls, modeId } from "./runs.ts";

export const boardControls = z.enum([...CONTROLS, "all"]);

const boardEntry = z
  .object({
    rank,
    name: z.string(),
    score: count,
    won: z.boolean(),
    wave: count,
    controls,
    setup: z.string().nullable().describe("That of its record, if it is a few plain words, as in `en 0 2 7`."),
    selfSeeded: z.boolean(),
    runId: hexId,
    isYou: z.boolean(),
    contest: z
      .record(z.string(), z.string())
      .optional()
      .describe("On a club's board of all languages: the run's `language`."),
  })
  .meta({ id: "BoardEntry" });

export const boardPage = z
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

export const fieldsOf = ({ boards }: Mode): NonNullable<Boards["contests"]>["fields"] => boards?.contests?.fields ?? {};

/** These are described here, and checked once the mode is known. */
function modesOwnFields(): Record<string, z.ZodType> {
  const fields = MODES.flatMap((mode) => Object.entries(fieldsOf(mode)));
  return Object.fromEntries(
    fields.map(([field, values]) => {
      const owners = `For ${MODES.flatMap((mode) => (field in fieldsOf(mode) ? mode.id : [])).join(" and ")}`;
      const rule =
        values instanceof RegExp
          ? { pattern: values.source, description: `${owners}, which needs it.` }
          : {
              enum: [...values, EVERY_CHOICE],
              description: `${owners}. The first is the default. Only a club's board takes \`${EVERY_CHOICE}\`.`,
            };
      return [
        field,
        z
          .unknown()
          .meta({ type: "string", ...rule })
          .optional(),
      ];
    }),
  );
}

/** Names a board. */
export const contestQuery = z.looseObject({
  mode: modeName.default(DEFAULT_MODE.id).meta({ enum: MODES.filter(({ boards }) => boards).map(({ id }) => id) }),
  season: z.coerce.number<number>().int().min(1).optional().describe("The mode's newest unless given."),
  day: z
    .string()
    .refine(isRealDay, "Give the day as YYYY-MM-DD.")
    .optional()
    .meta({ format: "date", description: "For a daily mode. Today in UTC unless given." }),
  ...modesOwnFields(),
});

export const CONTEST_ERRORS: ErrorCode[] = ["unknown_mode", "unranked_mode", "unknown_season"];

const pageQuery = contestQuery.extend({
  controls: boardControls.default("all"),
  offset: offsetField,
  limit: z.coerce.number<number>().int().min(1).max(LIMITS.pageSize).default(20),
  player: hexId.optional().describe("A device's id. It marks that player's row and fills in `you`."),
  around: hexId.optional().describe("As `player`, and centres the page on that row."),
  club: hexId
    .optional()
    .describe("Narrows the board to a club of the caller's. `you` and `around` then mean the caller."),
  period: z.enum(PERIODS).default("all").describe("For a club: since Monday in UTC, the last 30 days, or ever."),
});

export const BOARD_ROUTES = {
  "GET /leaderboard": {
    summary: "Read a board, or a club's part of it",
    description: "It has each player's best run, and a tie goes to whoever was first.",
    auth: "optionalPlayer",
    input: pageQuery,
    limit: "addressBoards",
    playerLimit: "playerBoards",
    answer: boardPage,
    errors: [...CONTEST_ERRORS, "not_club_member", "player_banned"],
  },

  "GET /leaderboard/stream": {
    summary: "Watch a board",
    auth: "none",
    input: contestQuery.extend({
      player: hexId.optional().describe("A device's id, which gives it limits of its own."),
    }),
    limit: "addressBoards",
    playerLimit: "playerBoards",
    answer: { media: ["text/event-stream"], about: "A `changed` event whenever the board has." },
    errors: CONTEST_ERRORS,
  },
} satisfies Routes;
