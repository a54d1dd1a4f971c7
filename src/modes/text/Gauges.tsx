import type { JSX } from "preact";
import { wordsPerMinute } from "../../core/engine/highlights.ts";
import { TICK_MS } from "../../core/engine/record.ts";
import { rightCharacters } from "../../core/text/score.ts";
import { t } from "../../platform/messages.ts";
import type { ShownText } from "./live-text.ts";

/** A speed over less than this is noise. */
const FIRST_SPEED_SECOND = 3;

/** The seconds or the words that are left, and the speed. With a time limit they change once a second, to stay calm. */
export function Gauges({ text }: { text: ShownText }): JSX.Element {
  const { state } = text;
  const { limitTicks, words } = state.line;
  const second = text.second.value;
  if (!limitTicks) void text.revision.value;
  const secondsLeft = state.outcome === "win" ? 0 : Math.round(((limitTicks ?? 0) * TICK_MS) / 1000) - second;
  return (
    <>
      <b role="timer">{limitTicks ? secondsLeft : `${state.index}/${words.length}`}</b>
      {second >= FIRST_SPEED_SECOND && (
        <span>
          {Math.round(wordsPerMinute(rightCharacters(state), state.tick)!)} {t("WPM")}
        </span>
      )}
    </>
  );
}
