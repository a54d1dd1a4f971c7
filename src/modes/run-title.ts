import { findMode } from "../core/modes.ts";
import { t } from "../platform/messages.ts";

/** A run of an earlier season says so, since its score is no measure of the newest's. */
export function runTitle({ mode, isRace, season }: { mode: string; isRace?: boolean; season?: number }): string {
  const found = findMode(mode);
  const title = isRace ? t("Ghost race") : t(found?.title ?? mode);
  return found && season && season < found.season ? t("{title}, season {season}", { title, season }) : title;
}
