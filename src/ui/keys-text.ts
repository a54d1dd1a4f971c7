import { t } from "../platform/messages.ts";
import type { KeyKind } from "../storage/overview.ts";

/** What follows a best that is narrowed to one kind of keys, as in " (keypad)". */
export function keysText(keys: KeyKind | undefined): string {
  return keys ? ` (${keys === "letters" ? t("letters") : t("keypad")})` : "";
}
