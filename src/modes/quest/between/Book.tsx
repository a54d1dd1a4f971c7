import type { JSX } from "preact";
import { spellNumber } from "../../../core/quest/cards.ts";
import type { Season } from "../../../core/quest/game.ts";
import {
  BREEDS,
  RELIC_IDS,
  SCHOOLS,
  SHRINE_IDS,
  SPELLS_BY_SCHOOL,
  WORLD_IDS,
  type SpellId,
} from "../../../core/quest/ids.ts";
import type { Unlocks } from "../../../core/quest/progress/progress.ts";
import { t } from "../../../platform/messages.ts";
import { useShell } from "../../../ui/context.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { Entry } from "../Build.tsx";
import { BossPicture, BreedPicture, Icon, WorldPicture } from "../Pictures.tsx";
import { bossName, bossTip, BREED_TEXTS, breedTip, hazardText, worldName } from "../texts/foes.ts";
import { changesText, relicEffect } from "../texts/road.tsx";
import { amountText, SCHOOL_TEXTS, spellEffect } from "../texts/spells.tsx";

interface Props {
  season: Season;
  progress: Unlocks;
}

/** The entries of those that have been met, and how many have not. */
function Met({ total, children }: { total: number; children: JSX.Element[] }): JSX.Element {
  const count = total - children.length;
  return (
    <>
      <ul class="entries">{children}</ul>
      {count > 0 && <p class="dim">{t("Still to meet: {count}", { count })}</p>}
    </>
  );
}

function SpellEntry({ season, progress, id }: Props & { id: SpellId }): JSX.Element {
  const typesLetters = useShell().hasLetterKeys.value;
  const names = season.lexicon.spellNames;
  const { power, unit, isRare, fuses } = season.spells[id];
  const ranks = power.map((_, index) => amountText(spellNumber(season, id, index + 1), unit));
  const notes = [
    ranks.length > 1 && `★ ${ranks.join(" / ")}`,
    fuses ? t("Fuses {first} + {second}", { first: names[fuses[0]], second: names[fuses[1]] }) : isRare && t("Rare"),
  ];
  const name = progress.spells[id] === "taken" ? names[id] : t("{spell} (not taken yet)", { spell: names[id] });
  return (
    <Entry picture={<Icon id={id} scale={2} />} name={name}>
      {spellEffect(season, id, spellNumber(season, id, 1), typesLetters)}{" "}
      <span class="note">{notes.filter(Boolean).join(" · ")}</span>
    </Entry>
  );
}

function SpellPages(props: Props): JSX.Element {
  const { season, progress } = props;
  return (
    <Screen title={t("Spells")} kind="sheet wide book">
      <p>
        {t("Each spell gains {percent}% for every other of its school that you hold.", {
          percent: season.schoolBonusPercent,
        })}{" "}
        {t("Some pairs fuse into a new spell, once both have two stars.")}
      </p>
      {SCHOOLS.map((school) => {
        const all: readonly SpellId[] = SPELLS_BY_SCHOOL[school];
        return (
          <section key={school} class={school}>
            <h2>{SCHOOL_TEXTS[school]}</h2>
            <Met total={all.length}>
              {all
                .filter((id) => progress.spells[id] !== "unknown")
                .map((id) => (
                  <SpellEntry key={id} id={id} {...props} />
                ))}
            </Met>
          </section>
        );
      })}
    </Screen>
  );
}

function RelicPages({ season, progress: { relics, shrines } }: Props): JSX.Element {
  const { cardNames } = season.lexicon;
  return (
    <Screen title={t("Relics")} kind="sheet wide book">
      <Met total={RELIC_IDS.length}>
        {relics.map((id) => (
          <Entry key={id} picture={<Icon id={id} scale={2} />} name={cardNames[id]}>
            {relicEffect(season, id)}
          </Entry>
        ))}
      </Met>
      <h2>{t("Shrines")}</h2>
      <Met total={SHRINE_IDS.length}>
        {shrines.map((id) => (
          <Entry key={id} picture={<Icon id={id} scale={2} />} name={cardNames[id]}>
            {changesText(season.road!.shrines[id].changes)}
          </Entry>
        ))}
      </Met>
    </Screen>
  );
}

function FoePages({ progress: { breeds } }: Props): JSX.Element {
  const typesLetters = useShell().hasLetterKeys.value;
  return (
    <Screen title={t("Enemies")} kind="sheet wide book">
      <Met total={BREEDS.length}>
        {breeds.map((id) => (
          <Entry key={id} picture={<BreedPicture id={id} />} name={BREED_TEXTS[id][0]}>
            {breedTip(id, typesLetters)}
          </Entry>
        ))}
      </Met>
    </Screen>
  );
}

function WorldPages({ season, progress: { worlds, bosses } }: Props): JSX.Element {
  const typesLetters = useShell().hasLetterKeys.value;
  return (
    <Screen title={t("Worlds")} kind="sheet wide book">
      <Met total={WORLD_IDS.length}>
        {worlds.map((id) => {
          const { boss } = season.road!.worlds[id];
          const isMet = bosses[boss] !== "unknown";
          return (
            <li key={id} class="world">
              <span class="vista">
                <WorldPicture id={id} width={216} height={44} />
                {isMet && <BossPicture id={boss} />}
              </span>
              {worldName(id)}
              <small>{hazardText(season, id)}</small>
              {isMet && (
                <>
                  {bossName(boss)} {bosses[boss] === "beaten" && <em>{t("★ Beaten")}</em>}
                  <small>{bossTip(boss, typesLetters)}</small>
                </>
              )}
            </li>
          );
        })}
      </Met>
    </Screen>
  );
}

export const BOOK_PAGES = { spells: SpellPages, relics: RelicPages, enemies: FoePages, worlds: WorldPages };
