import type { ComponentChildren } from "preact";
import { modeNamed } from "../../core/modes.ts";
import type { T9Rules } from "../../core/t9/rules.ts";
import type { T9Event, T9State } from "../../core/t9/state.ts";
import { feedbackFor, giveFeedback } from "./view/feedback.ts";
import { plainSkin, type Skin } from "./view/skin.ts";
import { T9View, type Showing } from "./view/view.ts";
import { StageSignals } from "./stage-signals.ts";
import { Banner, FieldText } from "./Stage.tsx";
import type { Shell } from "../../app/shell.ts";
import type { Presenter, ReplayPlayer } from "../../app/replay-player.ts";

/** `overlay` stands in place of the plain banner. */
export function presentT9(
  replayPlayer: ReplayPlayer<T9State, T9Event>,
  shell: Shell,
  skin: Skin = plainSkin((replayPlayer.rules as T9Rules).season),
  overlay?: (signals: StageSignals) => ComponentChildren,
): Presenter<T9Event> {
  const { season, stages } = replayPlayer.rules as T9Rules;
  const signals = new StageSignals(replayPlayer.state);
  const showing: Showing = {
    get state() {
      return replayPlayer.state;
    },
    hidesWords: false,
    lead: null,
    hints: null,
  };
  const scene = new T9View(season, skin, showing, stages.slice(0, replayPlayer.end.stageIndex + 1));
  return {
    scene,
    Overlay: () => (
      <>
        {overlay?.(signals) ?? <Banner signals={signals} lessonTitle={modeNamed(replayPlayer.record.mode).title} />}
        <FieldText signals={signals} hidesWords={false} />
      </>
    ),
    hear(event, isAudible) {
      scene.hear(event);
      if (isAudible)
        giveFeedback(
          shell,
          skin.feedback?.(event, replayPlayer.state) ?? feedbackFor(event, replayPlayer.state),
          false,
        );
    },
    follow(hasJumped) {
      if (hasJumped) scene.cut();
      signals.follow(replayPlayer.state);
    },
  };
}
