import { catalogue, errorText, t } from "../../platform/messages.ts";
import type { CountedEnding } from "../../protocol/api.ts";
import type { Standing } from "../../storage/outbox.ts";

export function reasonText({ code, reason }: { code?: string; reason: string }): string {
  return errorText({ code, message: reason });
}

/** For a run that more than one device has finished. */
export function countedText({ isThis, score }: CountedEnding): string {
  return isThis
    ? t("Another device finished it too, and this ending counts.")
    : t("The ending that counts has {count} points.", { count: score });
}

/** The server's note is English, so other languages word it by the status. */
export function noteText({ status, note }: Standing): string | undefined {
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
