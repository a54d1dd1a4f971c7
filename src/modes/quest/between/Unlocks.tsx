import type { JSX } from "preact";
import type { Level, Season } from "../../../core/quest/game.ts";
import type { Unlocks } from "../../../core/quest/progress/progress.ts";
import { LEVELS, runesFor } from "../../../core/quest/seasons/2/levels.ts";
import { t } from "../../../platform/messages.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { Icon, WizardPicture } from "../Pictures.tsx";
import { WIZARD_NAMES } from "../texts/wizards.ts";

interface Props {
  season: Season;
  progress: Unlocks;
}

/** What a level puts into play. */
export function Opened({ season: { lexicon }, level }: { season: Season; level: Level }): JSX.Element {
  const { wizard, spells, relics } = level;
  const named = [
    ...spells.map((id) => [id, lexicon.spellNames[id]] as const),
    ...relics.map((id) => [id, lexicon.cardNames[id]] as const),
  ];
  return (
    <ul class="held opened">
      {wizard && (
        <li>
          <WizardPicture id={wizard} /> <em>{WIZARD_NAMES[wizard]}</em>
        </li>
      )}
      {named.map(([id, name]) => (
        <li key={id}>
          <Icon id={id} /> <span translate={false}>{name}</span>
        </li>
      ))}
    </ul>
  );
}

const HOW_TO_EARN = t("A run earns a rune at wave 4, another from the Toad King, and a third with a win.");

/** Nothing once all is open. */
export function NextUnlock({ season, progress: { runes, next } }: Props): JSX.Element | null {
  if (!next) return null;
  return (
    <section class="next-unlock">
      <h2>{t("Next unlock: {count} more rune|Next unlock: {count} more runes", { count: next.runes - runes })}</h2>
      <div class="runes" role="img" aria-label={t("Runes: {count} of {goal}", { count: runes, goal: next.runes })}>
        {Array.from({ length: runesFor(LEVELS.length) }, (_, index) => (
          <i key={index} class={index < runes ? "earned" : index < next.runes ? "due" : ""} />
        ))}
      </div>
      <Opened season={season} level={next.opens} />
      <p class="dim">{HOW_TO_EARN}</p>
    </section>
  );
}

export function UnlockLadder({ season, progress: { level, runes } }: Props): JSX.Element {
  return (
    <Screen title={t("Unlocks")} kind="sheet wide book">
      <p>
        {HOW_TO_EARN} {t("Unlocks widen your choice. They give no edge.")}
      </p>
      <div class="entries">
        {LEVELS.map((opens, index) => (
          <section key={index} class={index < level ? "" : "shut"}>
            <h2>
              {index < level ? t("★ Open") : t("Runes: {count} of {goal}", { count: runes, goal: runesFor(index + 1) })}
            </h2>
            <Opened season={season} level={opens} />
          </section>
        ))}
      </div>
    </Screen>
  );
}
