import type { ComponentChildren, JSX } from "preact";
import type { Season } from "../../core/quest/game.ts";
import type { CurseId, RelicId, SpellId, WizardId } from "../../core/quest/ids.ts";
import type { Plan } from "../../core/quest/state.ts";
import { t } from "../../platform/messages.ts";
import { Icon, WizardPicture } from "./Pictures.tsx";
import { CURSE_TEXTS, wizardRule } from "./texts/road.tsx";
import { WIZARD_NAMES } from "./texts/wizards.ts";

/** Stars up to the rank, and faint ones up to `of`. */
export function Rank({ rank, of = rank }: { rank: number; of?: number }): JSX.Element {
  return (
    <em class="ranks" role="img" aria-label={t("rank {stars}", { stars: rank })}>
      {"★".repeat(rank)}
      <i>{"★".repeat(of - rank)}</i>
    </em>
  );
}

/** A row of a list: a picture, a name and what it does. */
export function Entry(props: Record<"picture" | "name" | "children", ComponentChildren>): JSX.Element {
  return (
    <li class="entry">
      {props.picture}
      <div>
        {props.name}
        <small>{props.children}</small>
      </div>
    </li>
  );
}

/** The rows of a run's wizard and curses, each with its rule. */
export function PlanEntries({ season, plan: { wizard, curses } }: { season: Season; plan: Plan }): JSX.Element {
  return (
    <>
      {wizard && (
        <Entry picture={<WizardPicture id={wizard} />} name={WIZARD_NAMES[wizard]}>
          {wizardRule(season.road!, wizard)}
        </Entry>
      )}
      {curses.map((id) => (
        <Entry key={id} picture={<Icon id={id} scale={2} />} name={t("Curse: {name}", { name: CURSE_TEXTS[id][0] })}>
          {CURSE_TEXTS[id][1]}
        </Entry>
      ))}
    </>
  );
}

/** As in "Sage · Curses: Haste, Famine". Empty for a run with neither. */
export function termsOf({ wizard, curses }: { wizard: WizardId | null; curses: readonly CurseId[] }): string {
  const cursed =
    curses.length > 0 && t("Curses: {curses}", { curses: curses.map((id) => CURSE_TEXTS[id][0]).join(", ") });
  return [wizard && WIZARD_NAMES[wizard], cursed].filter(Boolean).join(" · ");
}

interface Props {
  season: Season;
  spells: readonly { id: SpellId; rank?: number }[];
  relics?: readonly RelicId[];
}

/** The spells and relics that a run holds, by name. */
export function Holdings({ season: { lexicon }, spells, relics = [] }: Props): JSX.Element | null {
  if (spells.length === 0) return null;
  return (
    <ul class="held" aria-label={t("Spells")}>
      {spells.map(({ id, rank }) => (
        <li key={id}>
          <Icon id={id} /> <span translate={false}>{lexicon.spellNames[id]}</span> {rank && <Rank rank={rank} />}
        </li>
      ))}
      {relics.map((id) => (
        <li key={id} class="relic">
          <Icon id={id} /> <span translate={false}>{lexicon.cardNames[id]}</span>
        </li>
      ))}
    </ul>
  );
}
