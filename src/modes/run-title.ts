import { findMode } from "../core/modes.ts";
import { t } from "../platform/messages.ts";

export function runTitle({ mode, isRace }: { mode: string; isRace?: boolean }): string {
  return isRace ? t("Ghost race") : t(findMode(mode)?.title ?? mode);
}
