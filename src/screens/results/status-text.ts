import { contestOf } from "../../core/engine/mode.ts";
import type { RunSetup } from "../../core/engine/record.ts";
import { findLanguage, LANGUAGE_NAMES } from "../../core/languages/registry.ts";
import { modeNamed } from "../../core/modes.ts";
import { catalogue, errorText, t } from "../../platform/messages.ts";
import type { CountedEnding } from "../../protocol/api.ts";
import type { BoardStanding } from "../../storage/deliveries.ts";
import { choiceText } from "../../ui/choice-text.ts";
import { dayText } from "../../ui/format.ts";

export function reasonText({ code, reason }: { code?: string; reason: string }): string {
  return errorText({ code, message: reason });
}

/** A rank is the player's, and only their best run holds it. */
export function holdsRank({ best, score, isTied }: BoardStanding): boolean {
  return (best ?? score) === score && !isTied;
}

/** What a run's rank is narrowed to besides its game, as in "2026-12-25, Español, all controls". */
export function boardScopeText(run: RunSetup): string {
  const { day, language, ...others } = contestOf(modeNamed(run.mode), run);
  const code = findLanguage(language);
  return [
    day && dayText(day),
    code && LANGUAGE_NAMES[code],
    Object.keys(others).length > 0 && t("the same text and options"),
    choiceText("all"),
  ]
    .filter(Boolean)
    .join(", ");
}

/** For a run that more than one device has finished. */
export function countedText({ isThis, score }: CountedEnding): string {
  return isThis
    ? t("Another device finished it too, and this ending counts.")
    : t("The ending that counts has {count} points.", { count: score });
}

/** The server's note is English, so other languages word it by the status. */
export function noteText({ status, note, wasReleased }: BoardStanding): string | undefined {
  if (wasReleased) return t("A moderator has ranked it.");
  if (status === "unknown")
    return t("It has been deleted from the server, or belongs to a player that this device is not.");
  if (!catalogue || !note) return note;
  const notes: Record<string, string | undefined> = {
    held: t("A moderator will look at this run before it is ranked."),
    unranked: t("This run is not ranked."),
    removed: t("A moderator has removed it from the board."),
    banned: t("This player is banned."),
    superseded: t("Another ending of this run counts instead."),
  };
  return catalogue.find(note) ?? notes[status] ?? note;
}
