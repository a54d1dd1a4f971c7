import type { ComponentChildren } from "preact";
import { modeNamed } from "../../core/modes.ts";
import type { T9Event, T9State } from "../../core/t9/state.ts";
import { giveFeedback } from "./view/feedback.ts";
import type { Showing, ViewMaker } from "./view/field-view.ts";
import { StageSignals } from "./stage-signals.ts";
import { Banner, FieldText } from "./Stage.tsx";
import type { Shell } from "../../app/shell.ts";
import type { Presenter, ReplayPlayer } from "../../app/replay-player.ts";

/** `overlay` stands in place of the plain banner. */
export function presentT9(
  replayPlayer: ReplayPlayer<T9State, T9Event>,
  shell: Shell,
  makeView: ViewMaker,
  overlay?: (signals: StageSignals) => ComponentChildren,
): Presenter<T9Event> {
  const signals = new StageSignals(replayPlayer.state);
  const showing: Showing = {
    get state() {
      return replayPlayer.state;
    },
    hidesWords: false,
    lead: null,
    hints: null,
  };
  const scene = makeView(showing);
  return {
    scene,
    Overlay: () => (
      <>
        {overlay?.(signals) ?? <Banner signals={signals} lessonTitle={modeNamed(replayPlayer.record.mode).title} />}
        <FieldText signals={signals} hidesWords={false} />
      </>
    ),
    hear(event, isAudible) {
      const feedback = scene.hear(event);
      if (isAudible) giveFeedback(shell, feedback, false);
    },
    follow(hasJumped) {
      if (hasJumped) scene.cut();
      signals.follow(replayPlayer.state);
    },
  };
}
