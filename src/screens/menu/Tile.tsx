import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MenuItem, ModeEntry } from "../../modes/client.ts";
import { earlyPresses } from "../../platform/boot.ts";
import { catalogue, t } from "../../platform/messages.ts";
import { useShell } from "../../ui/context.ts";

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
  // A press that came before the app is leaving the menu, and its game needs the network more than this picture does.
  const [wasPressedEarly] = useState(earlyPresses().length > 0);
  const isPassedBy = useShell().router.stack.value.length > 1 && wasPressedEarly;
  return (
    <button type="button" class="tile" name={entry.id} onClick={onClick}>
      <img loading="lazy" src={isPassedBy ? undefined : art} alt="" />
      <span>{label}</span>
      {badge && <em class="badge"> {badge}</em>}
      <EnglishBadge entry={entry} />
    </button>
  );
}
