import { RecordError } from "../../engine/record-error.ts";
import type { Season } from "../season.ts";

// Season N is at index N − 1. `npm run season` adds a line.
// prettier-ignore
const SEASONS: (() => Promise<{ season: Season }>)[] = [
  () => import("./1/index.ts"),
];

export const CURRENT_SEASON = SEASONS.length;

export async function loadSeason(number: number): Promise<Season> {
  const load = SEASONS[number - 1];
  if (!load)
    throw new RecordError("unknown_season", `Season ${number} is not known here; the newest is ${CURRENT_SEASON}.`);
  return (await load()).season;
}
