import { z } from "zod";
import type { Contest, Mode } from "../../src/core/engine/mode.ts";
import { findMode, modeNamed, MODES } from "../../src/core/modes.ts";
import type { BoardPage } from "../../src/protocol/api.ts";
import { EVERY_CHOICE } from "../../src/protocol/choices.ts";
import { contestQuery, fieldsOf } from "../../src/protocol/contract/boards.ts";
import { utcDay } from "../../src/protocol/days.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import type { BoardAddress } from "../../src/protocol/moderation.ts";
import { parse } from "../http/route.ts";
import { boardsOf, requireSeason } from "../runs/verify.ts";
import { boardName } from "./board.ts";

type ContestQuery = z.infer<typeof contestQuery>;

function readOwnFields(mode: Mode, query: ContestQuery): Contest {
  const own = fieldsOf(mode);
  for (const other of MODES)
    for (const [field, values] of Object.entries(fieldsOf(other)))
      if (values instanceof RegExp && (query[field] === undefined ? other === mode : !(field in own)))
        throw new Refusal("bad_request", `Give "${field}" with "mode=${other.id}", and only then.`);
  const schemas = Object.entries(own).map(([field, values]) => [
    field,
    values instanceof RegExp ? z.string().regex(values) : z.enum(values).default(values[0]!),
  ]);
  return schemas.length > 0 ? (parse(z.object(Object.fromEntries(schemas)), query) as Contest) : {};
}

export function resolveContest(
  query: ContestQuery,
  nowMs: number,
): Pick<BoardPage, "mode" | "season" | "day"> & { name: string } {
  const mode = modeNamed(query.mode);
  // It refuses a mode that has no boards.
  boardsOf(mode);
  const own = readOwnFields(mode, query);
  const { season = mode.season } = query;
  requireSeason(mode, season);
  const day = mode.seedSource === "day" ? (query.day ?? utcDay(nowMs)) : null;
  if (query.day !== undefined && !day)
    throw new Refusal("bad_request", `${mode.title} has no board for each day. Leave out "day", or name a daily mode.`);
  return { mode: mode.id, season, day, name: boardName(mode.id, season, day ? { day, ...own } : own) };
}

/** As `resolveContest`, for a club, whose board may take every value of a field: with "language=all", a board for each language. */
export function resolveContests(query: ContestQuery, nowMs: number): ReturnType<typeof resolveContest>[] {
  for (const [field, values] of Object.entries(fieldsOf(modeNamed(query.mode))))
    if (query[field] === EVERY_CHOICE && !(values instanceof RegExp))
      return values.flatMap((value) => resolveContests({ ...query, [field]: value }, nowMs));
  return [resolveContest(query, nowMs)];
}

/** The values of the mode's own fields in a board's name, such as its language. */
export function contestOfBoard(name: string): Contest {
  const address = addressOfBoard(name);
  const fields = fieldsOf(modeNamed(address.mode));
  return Object.fromEntries(Object.entries(address).filter(([field]) => field in fields)) as Contest;
}

/** The query that `resolveContest` turns into this board's name. */
export function addressOfBoard(name: string): BoardAddress {
  const [id = "", season, contest = ""] = name.split("/");
  const mode = findMode(id);
  const fields = mode ? [...(mode.seedSource === "day" ? ["day"] : []), ...Object.keys(fieldsOf(mode))] : [];
  const values = contest.split(".");
  return {
    ...Object.fromEntries(fields.map((field, index) => [field, values[index]!])),
    mode: id,
    season: Number(season),
  };
}
