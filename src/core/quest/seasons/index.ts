import { RecordError } from "../../engine/record-error.ts";
import { loadPack, type LanguageCode } from "../../languages/registry.ts";
import type { Season } from "../game.ts";

// Season N is at index N − 1.
const SEASONS = [
  { english: () => import("./1/en/index.ts"), others: () => import("./1/other-languages.ts") },
  { english: () => import("./2/en/index.ts"), others: () => import("./2/other-languages.ts") },
];

export const CURRENT_SEASON = 2;

export async function loadSeason(number: number, language: LanguageCode): Promise<Season> {
  const files = SEASONS[number - 1];
  if (!files) throw new RecordError("unknown_season", `Quest's season ${number} is not known here.`);
  const pack = await loadPack(language);
  return pack ? (await files.others()).seasonIn(pack) : (await files.english()).season;
}
