import type { JSX } from "preact";
import { differingLetters } from "../../core/hunt/labels.ts";
import { isAsking } from "../../core/hunt/state.ts";
import { syllablesOf } from "../../core/languages/syllables.ts";
import type { Mission } from "./mission.ts";
import { Icon } from "./pictures.tsx";
import { t } from "../../platform/messages.ts";

export function Compared({ word, other }: { word: string; other: string }): JSX.Element {
  const differing = differingLetters(word, other);
  // By syllables, since a mark cut off from its letter cannot be drawn.
  return (
    <bdi>
      {syllablesOf(word).map((syllable, index) =>
        differing.splice(0, syllable.length).includes(true) ? <mark key={index}>{syllable}</mark> : syllable,
      )}
    </bdi>
  );
}

/** As large as the screen allows for so many letters. */
const sizedFor = (word: string): Record<string, number> => ({ "--letters": Math.max(7, word.length) });

/** After a miss: the word, large, beside what was picked. Pressing it goes on, as picking its vehicle does. */
function Correction({ mission, word }: { mission: Mission; word: string }): JSX.Element {
  const { picked } = mission.state.rounds[mission.state.rounds.length - 1]!;
  return (
    <button type="button" class="hunt-card correction" translate={false} tabIndex={-1} onClick={mission.accept}>
      <b style={sizedFor(word)}>
        <Icon name="sound" label={t("The word was")} /> {picked ? <Compared word={word} other={picked} /> : word}
      </b>{" "}
      {picked && (
        <small>
          <Icon name="miss" label={t("You picked")} /> <Compared word={picked} other={word} />
        </small>
      )}
    </button>
  );
}

/** The word in print: after a miss, and during the round only as help, by a parent's choice, or for want of sound. */
export function Card({ mission }: { mission: Mission }): JSX.Element | null {
  const { state, word } = mission;
  void mission.revision.value;
  if (word === undefined) return null;
  if (state.phase === "correcting") return <Correction mission={mission} word={word} />;
  return state.isHelped && isAsking(state) ? (
    <button type="button" class="hunt-card" translate={false} tabIndex={-1} onClick={mission.repeat}>
      <b style={sizedFor(word)}>
        <Icon name="sound" /> {word}
      </b>
    </button>
  ) : null;
}
