import type { JSX } from "preact";
import type { MenuItem, ModeEntry } from "../../modes/client.ts";
import { catalogue, t } from "../../platform/messages.ts";

/** Says, outside English, that a game's words stay English. */
export function EnglishBadge({ entry }: { entry: ModeEntry }): JSX.Element | null {
  return catalogue && entry.wordLanguages?.includes(catalogue.code) === false ? (
    <em class="badge english">
      {/* not a message */}
      <span aria-hidden="true">EN</span>
      <span class="hidden"> {t("The words are in English.")}</span>
    </em>
  ) : null;
}

export function Tile({ entry, item, onClick }: { entry: ModeEntry; item: MenuItem; onClick(): void }): JSX.Element {
  const { art, label, badge } = item;
  return (
    <button type="button" class="tile" name={entry.id} onClick={onClick}>
      <img loading="lazy" src={art} alt="" />
      <span>{label}</span>
      {badge && <em class="badge"> {badge}</em>}
      <EnglishBadge entry={entry} />
    </button>
  );
}
