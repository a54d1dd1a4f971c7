import type { Settings } from "../../storage/settings.ts";
import { isHuntLanguage, type HuntLanguage } from "../../core/hunt/languages.ts";
import { newProgress, progressAfter, type ReadingProgress } from "../../core/hunt/progress.ts";
import { keyOf } from "../../core/hunt/round.ts";
import { progressFrom } from "../../core/hunt/totals.ts";
import type { History, HuntOptions } from "./stored/types.ts";

export const deviceLanguage = ({ menuLanguage }: Settings): HuntLanguage =>
  isHuntLanguage(menuLanguage) ? menuLanguage : "en";

/** Of a child's built-in words. */
export function ownLanguage({ language = "en" }: HuntOptions, settings: Settings): HuntLanguage {
  return language ?? deviceLanguage(settings);
}

/**
 * A child's progress in one language, with the vehicles that they have won in any. Rounds from before there were
 * languages name none: they are English, unless `listed` gives their word another.
 */
export function progressIn(
  language: string,
  { totals, rounds }: History,
  listed: ReadonlyMap<string, string>,
): ReadingProgress {
  const oldest = progressFrom(totals);
  return progressAfter(
    language === "en" ? oldest : { ...newProgress(), missions: oldest.missions },
    rounds,
    (round) => (round.language ?? listed.get(keyOf(round.word)) ?? "en") === language,
  );
}
