import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { loadLexicon } from "../../core/hunt/lexicon.ts";
import { PATROLS } from "../../core/hunt/patrols.ts";
import type { App } from "../app/app.ts";
import { orElse } from "../app/writes.ts";
import { Screen } from "../components/Screen.tsx";
import { speakerOf } from "../play/sound.ts";
import { useSettled } from "../results/use-settled.ts";
import { Family } from "./family.ts";
import { Mission } from "./mission.ts";
import { MissionScreen } from "./MissionScreen.tsx";
import { Parents } from "./Parents.tsx";
import { Avatar, Icon } from "./pictures.tsx";
import "../styles/hunt.css";

/** On a slow line the mission starts anyway, with the other voices, while the pack goes on loading. */
const PACK_WAIT_MS = 20_000;

function play(family: Family, how: "push" | "replace"): void {
  const { app } = family;
  const { nav } = app;
  // Browsers allow sound only from a gesture, and this is it.
  speakerOf(app).play("banner");
  nav.run(async () => {
    const { id } = nav.top;
    await orElse(family.voice.load(), undefined, PACK_WAIT_MS);
    if (nav.top.id === id)
      nav[how](
        <MissionScreen mission={Mission.open(family, (mission) => nav.replace(<Summary mission={mission} />))} />,
      );
  });
}

function Summary({ mission: { state, family, plan } }: { mission: Mission }): JSX.Element {
  const { nav } = family.app;
  const hits = state.rounds.filter(({ result }) => result === "hit").length;
  const again = (): void => play(family, "replace");
  useSettled();
  return (
    <Screen
      title={`${PATROLS[plan.patrol]!.name} is clear!`}
      kind="dialog hunt"
      keys={{ 1: again }}
      left={{ label: "Home", key: "0", run: nav.pop }}
    >
      <p class="stars" role="img" aria-label={`${hits} of ${state.rounds.length} words found`}>
        {[1, 6, 9].map((needed) => (
          <span key={needed} class={hits >= needed ? "" : "unlit"}>
            <Icon name="star" />
          </span>
        ))}
      </p>
      <p class="best" data-score={state.score}>
        {state.score} points
      </p>
      <div class="pairs">
        <button type="button" class="button half big primary" aria-label="Play again" onClick={again}>
          <Icon name="play" />
        </button>
        <button type="button" class="button half big" aria-label="Stop for now" onClick={nav.pop}>
          <Icon name="home" />
        </button>
      </div>
      <ul class="found">
        {state.rounds.map(({ word, result }, index) => (
          <li key={index}>
            <Icon name={result === "hit" ? "hit" : "miss"} label={result} /> {word}
          </li>
        ))}
      </ul>
    </Screen>
  );
}

/** A child needs only their creature and the big triangle. */
function Home({ family }: { family: Family }): JSX.Element {
  const { nav } = family.app;
  const current = family.current.value;
  const progress = family.voice.progress.value;
  const start = (): void => play(family, "push");
  useEffect(() => void family.voice.load(), []);
  return (
    <Screen
      title="Word Hunt"
      kind="dialog hunt"
      keys={{ 1: start }}
      left={{ label: "Back", key: "0", run: nav.pop }}
      right={{ label: "Parents", key: "#", run: () => nav.push(<Parents family={family} />) }}
    >
      <div class="children">
        {family.profiles.value.map(({ id, name, avatar }) => (
          <button
            key={id}
            type="button"
            class="button"
            aria-pressed={id === current.id}
            onClick={() => family.choose(id)}
          >
            <Avatar avatar={avatar} /> <bdi>{name}</bdi>
          </button>
        ))}
      </div>
      <button type="button" class="button big go" data-first aria-label="Play" onClick={start}>
        <Icon name="play" />
      </button>
      {progress !== null && <progress aria-label="Fetching the voice" value={progress} />}
      <p class="totals">
        <span>
          <Icon name="star" label="Score" /> {current.learner.score}
        </span>{" "}
        <span>
          <Icon name="hit" label="Hits" /> {current.learner.hits}
        </span>{" "}
        <span>
          <Icon name="miss" label="Misses" /> {current.learner.misses}
        </span>
      </p>
    </Screen>
  );
}

export async function openHunt(app: App): Promise<void> {
  const family = new Family(app, await loadLexicon());
  await Promise.all([family.load(), orElse(document.fonts.load("18px Andika"), [])]);
  app.nav.push(<Home family={family} />);
}
