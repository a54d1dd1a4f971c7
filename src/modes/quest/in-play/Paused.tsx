import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cardOf } from "../../../core/quest/cards.ts";
import type { Game } from "../../../core/quest/game.ts";
import { t } from "../../../platform/messages.ts";
import { Button } from "../../../ui/Button.tsx";
import { Entry, Holdings, PlanEntries, Rank, termsOf } from "../Build.tsx";
import { Icon } from "../Pictures.tsx";
import { changesText, relicEffect } from "../texts/road.tsx";
import { spellEffect } from "../texts/spells.tsx";

type Props = Pick<Game, "season" | "state"> & { typesLetters: boolean };

function Details({ season, state, typesLetters }: Props): JSX.Element {
  const { spellNames, cardNames } = season.lexicon;
  return (
    <ul class="entries">
      <PlanEntries season={season} plan={state.plan} />
      {state.spells.map(({ id, rank }) => {
        const { before, maxRank } = cardOf(season, state, id);
        return (
          <Entry
            key={id}
            picture={<Icon id={id} scale={2} />}
            name={[spellNames[id], " ", <Rank rank={rank} of={maxRank} />]}
          >
            {spellEffect(season, id, before ?? 0, typesLetters)}
          </Entry>
        );
      })}
      {state.relics.map(({ id }) => (
        <Entry key={id} picture={<Icon id={id} scale={2} />} name={cardNames[id]}>
          {relicEffect(season, id)}
        </Entry>
      ))}
      {state.shrines.map((id) => (
        <Entry key={id} picture={<Icon id={id} scale={2} />} name={cardNames[id]}>
          {changesText(season.road!.shrines[id].changes)}
        </Entry>
      ))}
    </ul>
  );
}

/** The pause screen's part: who is playing, and with what. One press more gives every rule and number. */
export function Paused(props: Props): JSX.Element {
  const { season, state } = props;
  const [isDetailed, setDetailed] = useState(false);
  return (
    <>
      {termsOf(state.plan) && <p>{termsOf(state.plan)}</p>}
      <Holdings season={season} spells={state.spells} relics={state.relics.map(({ id }) => id)} />
      {state.spells.length > 0 && (
        <Button kind="quiet" name="details" onClick={() => setDetailed(!isDetailed)}>
          {isDetailed ? t("Hide what they do") : t("Show what they do")}
        </Button>
      )}
      {isDetailed && <Details {...props} />}
    </>
  );
}
