import type { JSX } from "preact";
import { t } from "../../../platform/messages.ts";
import { Banner } from "../../t9/Stage.tsx";
import { termsOf } from "../Build.tsx";
import { isOverFirstWord, type OverlayProps } from "../PlainOverlay.tsx";
import { BreedPicture, Icon } from "../Pictures.tsx";
import { bossName, bossTip, BREED_TEXTS, breedTip, worldName } from "../texts/foes.ts";

/** A stage's banner, with what is new in it. */
export function QuestBanner({ signals, rules: { season }, source, typesLetters }: OverlayProps): JSX.Element | null {
  const stage = signals.banner.value;
  if (!stage) return null;
  const { debut, fight, world, elite, plan, stageIndex } = source.state;
  const book = fight && season.lexicon.speeches[fight.id].book;
  return (
    <Banner
      signals={signals}
      isLow={!!fight || isOverFirstWord(season, source.state)}
      name={fight ? bossName(fight.id) : worldName(world)}
    >
      {stageIndex === 0 && termsOf(plan) && <p>{termsOf(plan)}</p>}
      {fight && <p role="status">{bossTip(fight.id, typesLetters)}</p>}
      {book && (
        <p class="dim" translate={false}>
          – {book}
        </p>
      )}
      {elite && (
        <p class="debut" role="status">
          <Icon id={elite} scale={2} />
          <em>{t("At stake: {relic}", { relic: season.lexicon.cardNames[elite] })}</em>{" "}
          {t("Win it: lose no life in a hard wave")}
        </p>
      )}
      {debut && debut !== "plain" && (
        <p class="debut" role="status">
          <BreedPicture id={debut} />
          <em>{t("New: {enemy}", { enemy: BREED_TEXTS[debut][0] })}</em> {breedTip(debut, typesLetters)}
        </p>
      )}
    </Banner>
  );
}
