import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Presenter, ReplayPlayer } from "../../app/replay-player.ts";
import type { Scene, Surface } from "../../canvas/scene.ts";
import type { TextEvent, TextState } from "../../core/text/state.ts";
import { t } from "../../platform/messages.ts";
import { Gauges } from "./Gauges.tsx";
import { Line, LineText, Prediction } from "./Line.tsx";
import type { ShownText } from "./live-text.ts";

/** The text is on the page, so the canvas is only its ground. */
const GROUND: Scene = {
  fit({ context, width, height }: Surface, { highContrast }) {
    context.fillStyle = highContrast ? "#000" : "#0d0a2b";
    context.fillRect(0, 0, width, height);
  },
  prepare: () => false,
  draw: () => undefined,
};

/** A line of text for the replay viewer. */
export function presentText(player: ReplayPlayer<TextState, TextEvent>): Presenter<TextEvent> {
  const text: ShownText = {
    get state() {
      return player.state;
    },
    revision: signal(0),
    second: player.second,
  };
  function Overlay(): JSX.Element {
    return (
      <section class="text-play replayed" aria-label={t("The page")}>
        <div class="text-page">
          <div class="text-gauges">
            <Gauges text={text} />
          </div>
          <Line text={text} />
          {player.end.way === "keypad" && <Prediction text={text} />}
          <LineText text={text} />
        </div>
      </section>
    );
  }
  return { scene: GROUND, Overlay, hear: () => undefined, follow: () => void text.revision.value++ };
}
