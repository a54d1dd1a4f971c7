import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { speakerOf } from "../../app/sound.ts";
import { PATROLS } from "../../core/hunt/patrols.ts";
import { nextPatrol, openPatrols } from "../../core/hunt/progress.ts";
import { Screen } from "../../ui/Screen.tsx";
import type { Family } from "./family.ts";
import type { MissionChoices } from "./mission-plan.ts";
import { fetchVoice } from "./offline.ts";
import { Avatar, Icon, Island, PrizePicture } from "./pictures.tsx";
import { ChildChoice } from "./Who.tsx";
import { numberText, t } from "../../platform/messages.ts";

export function startMission({ app }: Family, how: "go" | "replace", choices: MissionChoices = {}): void {
  // Browsers allow sound only from a gesture, and this is it.
  speakerOf(app).play("banner");
  // A patrol may open meanwhile, which would move the remembered focus off Play.
  app.router.top.memory.delete("focus");
  app.router[how]({ ...choices, to: "hunt/mission" });
}

const ALPHABET_START = ["a", "b", "c"];

/** The islands zigzag along the map, which runs across a wide screen and down a tall one. In hundredths. */
const along = (patrol: number): number => (100 * (patrol + 1)) / (PATROLS.length + 1);
const aside = (patrol: number): number => (patrol % 2 ? 75 : 25);

function PatrolMap({ family }: { family: Family }): JSX.Element {
  const progress = family.progress.value;
  const open = openPatrols(progress.missions);
  return (
    <div class="islands">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polyline class="across" points={PATROLS.map((_, patrol) => `${along(patrol)},${aside(patrol)}`).join(" ")} />
        <polyline class="down" points={PATROLS.map((_, patrol) => `${aside(patrol)},${along(patrol)}`).join(" ")} />
      </svg>
      {PATROLS.map(({ name, opensAfter }, patrol) => {
        const toGo = opensAfter - progress.missions;
        return (
          <button
            key={name}
            type="button"
            style={{ "--along": `${along(patrol)}%`, "--aside": `${aside(patrol)}%` }}
            disabled={toGo > 0}
            aria-label={
              toGo > 0
                ? t("{name}, opens after {count} more mission|{name}, opens after {count} more missions", {
                    name: t(name),
                    count: toGo,
                  })
                : t(name)
            }
            onClick={() => startMission(family, "go", { patrol: String(patrol) })}
          >
            <Island patrol={patrol} />
            {patrol === nextPatrol(progress) && (
              <span class="here">
                <Avatar avatar={family.current.value.avatar} />
              </span>
            )}
            {toGo > 0 && (
              <span class="shut">
                <Icon name="lock" />
                {patrol === open && Array.from({ length: toGo }, (_, index) => <i key={index} />)}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}

function Totals({ family }: { family: Family }): JSX.Element {
  const { score, hits, misses } = family.progress.value.learner;
  const { showsPoints } = family.current.value.options;
  return (
    <p class="hunt-totals">
      <Icon name="star" label={showsPoints ? t("Score") : t("Stars")} /> {numberText(showsPoints ? score : hits)}
      {showsPoints && (
        <>
          {" "}
          <Icon name="hit" label={t("Hits")} /> {hits} <Icon name="miss" label={t("Misses")} /> {misses}
        </>
      )}
    </p>
  );
}

export function GarageButton({ family }: { family: Family }): JSX.Element {
  const { missions } = family.progress.value;
  return (
    <button
      type="button"
      class="button"
      aria-label={t("Garage")}
      onClick={() => family.app.router.go({ to: "hunt/garage" })}
    >
      <span class="parked">
        <PrizePicture mission={Math.max(0, missions - 1)} isWon={missions > 0} />
      </span>
    </button>
  );
}

/** A child needs only their creature and the big triangle. */
export function Home({ family }: { family: Family }): JSX.Element {
  const { router } = family.app;
  const progress = family.voice.library.progress.value;
  const language = family.language.value;
  const start = (): void => startMission(family, "go");
  const spell = (): void => startMission(family, "go", { only: "spell" });
  useEffect(() => fetchVoice(family, language, family.list.value?.words), [language]);
  return (
    <Screen
      title={t("Word Hunt")}
      kind="hunt"
      keys={{ 1: start, 2: spell }}
      right={
        family.isPupil ? undefined : { label: t("Parents"), key: "#", run: () => router.go({ to: "hunt/parents" }) }
      }
    >
      <ChildChoice family={family} />
      <div class="hunt-show">
        <PatrolMap family={family} />
        <div class="hunt-panel">
          <Totals family={family} />
          <div class="hunt-actions">
            <button type="button" class="button spelling" aria-label={t("Spelling")} translate={false} onClick={spell}>
              {ALPHABET_START.map((letter) => (
                <span key={letter}>{letter}</span>
              ))}
            </button>
            <button type="button" class="button go" data-first aria-label={t("Play")} onClick={start}>
              <Icon name="play" />
            </button>
            <GarageButton family={family} />
          </div>
          {progress !== null && <progress aria-label={t("Fetching the voice")} value={progress} />}
        </div>
      </div>
    </Screen>
  );
}
