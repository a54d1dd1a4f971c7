import type { CampaignListener } from "../../src/core/campaign/state.ts";
import type { Listener } from "../../src/core/engine/ruleset.ts";
import type { WardEvent, WardState } from "../../src/core/ward/rules.ts";

/** What the checks for inhuman play look at. Times are in ticks. */
export interface TypingTrace {
  /** Between one key and the next within a word. */
  gaps: number[];
  /** From a word appearing to its first key. */
  reactions: number[];
  wordsAfterPause: number;
  /** Correct and mistaken keys. Strays and bounces cost nothing, so a copier could add them freely. */
  keys: number[];
  mistakes: number;
}

export function traceTyping(): { trace: TypingTrace; listener: CampaignListener } {
  const trace: TypingTrace = { gaps: [], reactions: [], wordsAfterPause: 0, keys: [], mistakes: 0 };
  let lastKeyTick = 0;
  let hasPaused = false;

  const listener: CampaignListener = (event, { tick }) => {
    if (event.type === "pause") hasPaused = true;
    if (event.type !== "key" || !event.target || event.result === "stray" || event.result === "bounce") return;
    if (event.result === "correct" && event.target.typed === 1) {
      trace.reactions.push(tick - event.target.spawnTick);
      if (hasPaused) trace.wordsAfterPause++;
      hasPaused = false;
    } else {
      trace.gaps.push(tick - lastKeyTick);
    }
    if (event.result === "mistake") trace.mistakes++;
    trace.keys.push(event.digit);
    lastKeyTick = tick;
  };
  return { trace, listener };
}

/** A story's text is known in advance and a pause restarts its page, so only the gaps between keys say anything. */
export function traceStoryTyping(): { trace: TypingTrace; listener: Listener<WardState, WardEvent> } {
  const { trace } = traceTyping();
  let lastKeyTick = 0;
  const listener: Listener<WardState, WardEvent> = ({ type }, { clockTicks }) => {
    if (type !== "character") return;
    trace.gaps.push(clockTicks - lastKeyTick);
    lastKeyTick = clockTicks;
  };
  return { trace, listener };
}
