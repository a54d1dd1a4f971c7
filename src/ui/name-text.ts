import { t } from "../platform/messages.ts";

/** The server calls a player whose name cannot be shown "Player 1234". Undefined for any other name. */
export function placeholderNumber(name: string): string | undefined {
  return /^Player (\d{4})$/.exec(name)?.[1];
}

/** A name from the server, with its placeholder in the player's language. */
export function nameText(name: string): string {
  const number = placeholderNumber(name);
  return number ? t("Player {number}", { number }) : name;
}
