import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TICK_MS } from "../../core/engine/record.ts";
import { isMiss, type Activity } from "../../core/hunt/round.ts";
import { PATROLS } from "../../core/hunt/patrols.ts";
import { MISSION_ROUNDS } from "../../core/hunt/progress.ts";
import { isAsking, isRetyping } from "../../core/hunt/state.ts";
import { GameCanvas } from "../../canvas/GameCanvas.tsx";
import type { Device } from "../../platform/device.ts";
import type { KeyName } from "../../platform/keys.ts";
import { Notices } from "../../ui/Notices.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useShell } from "../../ui/context.ts";
import { usePlaying } from "../../ui/use-playing.ts";
import { useKeys } from "../../ui/use-keys.ts";
import { Card } from "./Cards.tsx";
import type { Mission } from "./mission.ts";
import { Icon } from "./pictures.tsx";
import { hitsIn, Stars } from "./Stars.tsx";
import { useDrag } from "./use-drag.ts";
import { WritingPanel } from "./writing/WritingPanel.tsx";
import { numberText, t } from "../../platform/messages.ts";

/** A number beside points, and a bar that shortens beside stars. */
function Timer({ mission }: { mission: Mission }): JSX.Element | null {
  const { plan, showsPoints, secondsLeft } = mission;
  if (plan.timerTicks === 0 || mission.writer) return null;
  const share = Math.min(1, (secondsLeft.value * 1000) / (plan.timerTicks * TICK_MS));
  return (
    <>
      <span class={showsPoints ? "hunt-timer" : "hidden"} role="timer">
        {secondsLeft.value}
      </span>
      {!showsPoints && <i class="time" style={{ width: `${100 * share}%` }} />}
    </>
  );
}

function Points({ mission: { state } }: { mission: Mission }): JSX.Element {
  return (
    <>
      <span data-score={state.score}>
        <Icon name="star" label={t("Score")} />
        {numberText(state.score)}
      </span>
      <span>
        <Icon name="hit" label={t("Hits")} />
        {hitsIn(state.rounds)}
      </span>
      <span>
        <Icon name="miss" label={t("Misses")} />
        {state.rounds.filter(isMiss).length}
      </span>
      <span>
        <Icon name="streak" label={t("Streak")} />
        {state.learner.streak}
      </span>
      <i style={{ width: `${(100 * state.rounds.length) / MISSION_ROUNDS}%` }} />
    </>
  );
}

function FindingKeys({ mission }: { mission: Mission }): null {
  const pan = (dx: number, dy: number) => (): void => mission.pan(dx, dy);
  const step = (dx: number, dy: number) => (): void => mission.stepCursor(dx, dy);
  const actions: Partial<Record<KeyName, () => void>> = {
    up: step(0, -1),
    down: step(0, 1),
    left: step(-1, 0),
    right: step(1, 0),
    2: pan(0, -1),
    8: pan(0, 1),
    4: pan(-1, 0),
    6: pan(1, 0),
    "#": () => mission.moveCursor(((mission.cursor ?? -1) + 1) % mission.state.labels.length),
    enter: mission.fire,
    5: mission.fire,
    space: mission.repeat,
    0: mission.repeat,
    "*": mission.repeat,
    softRight: mission.repeat,
    1: mission.play.pause,
    escape: mission.play.pause,
    back: mission.play.pause,
    softLeft: mission.play.pause,
  };
  useKeys(({ name }) => (actions[name]?.(), true));
  return null;
}

function Hunting({ mission }: { mission: Mission }): JSX.Element {
  const { state, view, writer } = mission;
  const [strip, cards] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  void mission.revision.value;
  usePlaying(mission.play.pause);
  useDrag(
    (dx, dy) => mission.drag(dx, dy),
    (at) => mission.tap(at),
  );
  useLayoutEffect(() => {
    const measure = (): void =>
      void (view.covered = { top: strip.current!.offsetHeight, bottom: cards.current!.offsetHeight });
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  });

  const order = state.labels.map((_, index) => (state.target + index) % state.labels.length);
  return (
    <main>
      <h1 class="hidden">{t(PATROLS[mission.plan.patrol]!.name)}</h1>
      <div ref={strip} class="hunt-strip">
        <button type="button" aria-label={t("Pause")} onClick={mission.play.pause}>
          <Icon name="pause" />
        </button>
        {mission.showsPoints ? (
          <Points mission={mission} />
        ) : (
          <span class="grow" data-score={hitsIn(state.rounds)}>
            <Stars rounds={state.rounds} isCheering={state.phase === "cheering"} />
          </span>
        )}
        <Timer mission={mission} />
        <button type="button" class="repeat" aria-label={t("Say the word again")} onClick={mission.repeat}>
          <Icon name="sound" />
        </button>
      </div>
      <div ref={cards} class="hunt-cards" role="status">
        <Notices />
        {writer ? (
          <WritingPanel key={state.dealtTick} mission={mission} writer={writer} />
        ) : (
          <>
            <FindingKeys mission={mission} />
            <Card mission={mission} />
          </>
        )}
      </div>
      <ul
        class="hidden"
        data-targets
        data-round={state.rounds.length + Number(isAsking(state))}
        aria-label={t("Labels on the map")}
      >
        {(isAsking(state) || isRetyping(state) ? order : []).map((vehicle) => (
          <li
            key={vehicle}
            data-word={state.labels[vehicle]}
            data-kind={isRetyping(state) ? "retype" : state.activity}
            data-typed={state.writing?.text.length ?? 0}
            aria-current={vehicle === mission.cursor}
          >
            {writer ? "?" : state.labels[vehicle]}
          </li>
        ))}
      </ul>
    </main>
  );
}

function hintsFor(activity: Activity): Record<Device, string> {
  if (activity === "find")
    return {
      touch: t("Tap the word that you hear."),
      keypad: t("Arrows choose a word, Enter casts, 0 says it again."),
      keyboard: t("Click the word, or use the arrows and Enter. Space says it again."),
    };
  if (activity === "build")
    return {
      touch: t("Tap the word's parts in order."),
      keypad: t("Arrows choose the word's next part, and Enter places it."),
      keyboard: t("Click the word's parts in order, or type the word."),
    };
  return {
    touch: t("Spell the word with the tiles, then tap the tick."),
    keypad: t("Press a key until its letter comes. Enter hands the word in, # erases, 0 says it again."),
    keyboard: t("Type the word, then Enter. The arrows reach any letter that your keyboard lacks."),
  };
}

function PausedHunt({ mission }: { mission: Mission }): JSX.Element {
  const shell = useShell();
  return (
    <Screen
      title={t("PAUSED")}
      kind="dialog paused"
      keys={{ 1: mission.play.resume, escape: mission.play.resume }}
      left={{ label: t("Home"), key: "0", run: shell.router.back }}
    >
      <div class="hunt-actions">
        <button type="button" class="button go" aria-label={t("Play on")} onClick={mission.play.resume}>
          <Icon name="play" />
        </button>
        <button type="button" class="button" aria-label={t("Stop for now")} onClick={shell.router.back}>
          <Icon name="home" />
        </button>
      </div>
      <p class="dim">{shell.worded(hintsFor(mission.state.activity))}</p>
    </Screen>
  );
}

export function MissionScreen({ mission }: { mission: Mission }): JSX.Element {
  const { look } = useShell();
  const isPaused = mission.play.isPaused.value;
  return (
    <>
      <GameCanvas
        scene={mission.view}
        look={look.value}
        dock={useRef(null)}
        isRunning={!isPaused}
        onTick={mission.play.tick}
        onStall={mission.play.pause}
      />
      {isPaused ? <PausedHunt mission={mission} /> : <Hunting mission={mission} />}
    </>
  );
}
