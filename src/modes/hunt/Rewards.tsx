import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { speakerOf } from "../../app/sound.ts";
import { scoreAfter } from "../../core/hunt/round.ts";
import { PATROLS } from "../../core/hunt/patrols.ts";
import { openPatrols } from "../../core/hunt/progress.ts";
import type { WordWork } from "../../core/hunt/work.ts";
import { Screen } from "../../ui/Screen.tsx";
import { useSettled } from "../../ui/use-settled.ts";
import type { Family } from "./family.ts";
import { GarageButton, startMission } from "./Home.tsx";
import { isWorkDone, tallyOf, type MissionChoices } from "./mission-plan.ts";
import { Icon, Island, PrizePicture } from "./pictures.tsx";
import { horn } from "./sounds.ts";
import { hitsIn, Stars } from "./Stars.tsx";
import { PRIZE_MODELS, prizeOf } from "./view/prizes.ts";
import { WorkBar } from "./WorkBar.tsx";
import { t } from "../../platform/messages.ts";

/** A vehicle that has been won. A press sounds its own horn, and it hops. */
function Prize({ family, mission }: { family: Family; mission: number }): JSX.Element {
  const [presses, setPresses] = useState(0);
  const honk = (): void => {
    speakerOf(family.app).play(horn, ((mission * 5) % 17) - 6);
    setPresses(presses + 1);
  };
  return (
    <button type="button" class="hunt-prize" aria-label={prizeOf(mission).name} onClick={honk}>
      <span key={presses} class={presses > 0 ? "hop" : ""}>
        <PrizePicture mission={mission} />
      </span>
    </button>
  );
}

/** The end of a mission. That of set work shows how much is left, and leads home once nothing is. */
export function Summary({
  family,
  choices,
  work,
}: {
  family: Family;
  choices: MissionChoices;
  work?: WordWork;
}): JSX.Element {
  const { router } = family.app;
  const { missions, lastMission } = family.progress.value;
  const { showsPoints } = family.current.value.options;
  // Work that was done earlier may be opened again, and has won nothing new.
  const rounds = work && lastMission[lastMission.length - 1]?.workId !== work.id ? [] : lastMission;
  const score = showsPoints ? rounds.reduce(scoreAfter, 0) : hitsIn(rounds);
  const opened =
    rounds.length > 0 && openPatrols(missions) > openPatrols(missions - 1) ? openPatrols(missions) - 1 : null;
  const isDone = !!work && isWorkDone(family, work);
  const again = (): void => startMission(family, "replace", choices);
  useSettled();
  return (
    <Screen
      title={
        isDone
          ? t("All done!")
          : t("{place} is clear!", { place: t(PATROLS[rounds[rounds.length - 1]?.patrol ?? 0]!.name) })
      }
      kind="hunt summary"
      keys={{ 1: isDone ? router.back : again }}
      left={{ label: t("Home"), key: "0", run: router.back }}
    >
      <div class="hunt-show">
        <div class="hunt-podium">
          {rounds.length > 0 && <Prize family={family} mission={Math.max(0, missions - 1)} />}
          {isDone && <Icon name="hit" />}
          {opened !== null && (
            <span class="opened" role="img" aria-label={t("{place} is open", { place: t(PATROLS[opened]!.name) })}>
              <Island patrol={opened} />
            </span>
          )}
        </div>
        <div class="hunt-panel">
          {rounds.length > 0 && (
            <p data-score={score}>
              <Stars rounds={rounds} /> {showsPoints && t("{count} point|{count} points", { count: score })}
            </p>
          )}
          {work && <WorkBar {...tallyOf(family, work)} />}
          <div class="hunt-actions">
            {isDone ? (
              <button
                type="button"
                class="button go"
                data-first
                aria-label={t("Back to my work")}
                onClick={router.back}
              >
                <Icon name="home" />
              </button>
            ) : (
              <>
                <button type="button" class="button" aria-label={t("Stop for now")} onClick={router.back}>
                  <Icon name="home" />
                </button>
                <button
                  type="button"
                  class="button go"
                  data-first
                  aria-label={work ? t("Play on") : t("Play again")}
                  onClick={again}
                >
                  <Icon name="play" />
                </button>
              </>
            )}
            <GarageButton family={family} />
          </div>
        </div>
      </div>
      {showsPoints && (
        <ul class="found" translate={false}>
          {rounds.map(({ word, result }, index) => (
            <li key={index}>
              <Icon
                name={result === "hit" ? "hit" : "miss"}
                label={{ hit: t("hit"), wrong: t("wrong word"), timeout: t("timeout"), unheard: t("unheard") }[result]}
              />{" "}
              {word}
            </li>
          ))}
        </ul>
      )}
    </Screen>
  );
}

/** The newest vehicles of a long career, and the shadows of those to come. */
const SETS_SHOWN = 2;

export function Garage({ family }: { family: Family }): JSX.Element {
  const { router } = family.app;
  const { missions } = family.progress.value;
  const sets = Math.floor(missions / PRIZE_MODELS) + 1;
  const [hiddenSets, setHiddenSets] = useState(Math.max(0, sets - SETS_SHOWN));
  const bays = Array.from({ length: sets * PRIZE_MODELS }, (_, bay) => bay).slice(hiddenSets * PRIZE_MODELS);
  return (
    <Screen title={t("Garage")} kind="hunt garage">
      <ul>
        <li>
          <button type="button" class="button" aria-label={t("Leave the garage")} onClick={router.back}>
            <Icon name="home" />
          </button>
        </li>
        {hiddenSets > 0 && (
          <li>
            <button
              type="button"
              class="button"
              aria-label={t("Older vehicles")}
              onClick={() => setHiddenSets(hiddenSets - 1)}
            >
              <Icon name="more" />
            </button>
          </li>
        )}
        {bays.map((bay) => (
          <li key={bay} class={bay < missions ? "" : "empty"} aria-hidden={bay >= missions}>
            {bay < missions ? <Prize family={family} mission={bay} /> : <PrizePicture mission={bay} isWon={false} />}
          </li>
        ))}
      </ul>
    </Screen>
  );
}
