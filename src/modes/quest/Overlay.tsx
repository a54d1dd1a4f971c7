import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { syllableAt } from "../../core/languages/syllables.ts";
import { rankOnOffer } from "../../core/quest/hooks.ts";
import type { Breed } from "../../core/quest/ids.ts";
import type { QuestRules } from "../../core/quest/rules.ts";
import type { QuestState, QuestTarget } from "../../core/quest/state.ts";
import { Picture } from "../../ui/Picture.tsx";
import { monsterSprite } from "../t9/art/monsters.ts";
import type { StageSignals } from "../t9/stage-signals.ts";
import { Banner } from "../t9/Stage.tsx";
import { enemySprite } from "./art/enemies.ts";
import { schoolOf } from "./art/spell-icons.ts";
import { Rank, SpellIcon } from "./Spells.tsx";
import { bossTip, BREED_TEXTS, breedTip, spellEffect } from "./text.ts";
import type { QuestSkin } from "./view/skin.ts";
import { t } from "../../platform/messages.ts";

interface Props {
  signals: StageSignals;
  rules: QuestRules;
  skin: QuestSkin;
  typesLetters: boolean;
  /** A replay that seeks has a new state, so it is asked for each time. */
  source: { readonly state: QuestState };
  /** Absent in a replay. */
  onPick?(place: number): void;
}

export function BreedPicture({ breed }: { breed: Breed }): JSX.Element {
  const paint = () => (breed === "plain" ? monsterSprite(1, 0, 0, 4) : enemySprite(breed, 0));
  return <Picture paint={paint} of={breed} scale={2} />;
}

function QuestBanner({ signals, skin, source, typesLetters }: Props): JSX.Element | null {
  const stage = signals.banner.value;
  if (!stage) return null;
  const { debut, fight } = source.state;
  return (
    <Banner signals={signals} scenery={skin.worldOf(stage)}>
      {fight && <p role="status">{bossTip(fight.id, typesLetters)}</p>}
      {debut && debut !== "plain" && (
        <p class="debut" role="status">
          <BreedPicture breed={debut} />
          <em>{t("New: {enemy}", { enemy: BREED_TEXTS[debut][0] })}</em> {breedTip(debut, typesLetters)}
        </p>
      )}
    </Banner>
  );
}

/** A card's name, with what is typed of it and the digits that it takes. */
function CardName({ text, code, typed }: Pick<QuestTarget, "text" | "code" | "typed">): JSX.Element {
  const { start } = syllableAt(text, typed);
  return (
    <>
      <b translate={false}>
        <u>{text.slice(0, start)}</u>
        {text.slice(start)}
      </b>{" "}
      <span class="digits" translate={false} aria-hidden="true">
        <u>{code.slice(0, typed)}</u>
        {code.slice(typed)}
      </span>
    </>
  );
}

function Cards({ signals, rules: { season }, source, typesLetters, onPick }: Props): JSX.Element | null {
  const root = useRef<HTMLElement>(null);
  const isOpen = signals.targets.value[0]?.kind === "card";
  const { state } = source;
  const focused = Math.max(0, state.targets.indexOf(state.lock!));
  useLayoutEffect(() => {
    // A typist's focus stays in the reader until an arrow moves it, so that an Enter meant as a cast takes no card.
    if (onPick && !typesLetters) root.current?.querySelectorAll("button")[focused]?.focus();
  }, [isOpen, focused]);
  if (!isOpen) return null;

  const active = state.hooked.cast[0]?.id;
  return (
    <section ref={root} class="cards" aria-label={t("Spell cards")}>
      <div class="body">
        <h2>{t("Type a name to take its spell")}</h2>
        {state.targets.map(({ id, spell, text, code, typed }, place) => (
          <button
            key={id}
            type="button"
            class={`card ${schoolOf(spell!)}`}
            disabled={!onPick}
            onClick={() => onPick!(place)}
            // A Space after the last word must take no card.
            onKeyUp={(event) => event.preventDefault()}
          >
            <SpellIcon spell={spell!} />
            <CardName text={text} code={typesLetters ? "" : code} typed={typed} />{" "}
            <Rank rank={rankOnOffer(season, state, spell!)} />
            <small>{spellEffect(spell!, state.language, typesLetters)}</small>
            {season.spells[spell!].on.cast && active !== spell && (
              <small class="note">
                {active
                  ? t("Replaces {spell}", { spell: season.lexicon.spellNames[active] })
                  : t("Clean words charge it")}
              </small>
            )}
          </button>
        ))}
      </div>
    </section>
  );
}

/** What stands over the field: a stage's banner with its tip, and the cards. */
export function Overlay(props: Props): JSX.Element {
  return (
    <>
      <QuestBanner {...props} />
      <Cards {...props} />
    </>
  );
}
