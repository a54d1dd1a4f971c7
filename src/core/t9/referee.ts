import { emptyTally } from "../engine/highlights.ts";
import type { Referee, TypingTrace } from "../engine/referee.ts";
import { playBot } from "./bot.ts";
import { tallyKeys } from "./highlights.ts";
import { digitOfKey } from "./keys.ts";
import type { T9Rules } from "./rules.ts";
import type { T9Event, T9Listener, T9State } from "./state.ts";
import { figuresOf, reportRun } from "./statistics/report.ts";

function traceT9Typing(trace: TypingTrace): T9Listener {
  let lastKeyTick = 0;
  let hasPaused = false;
  const count = tallyKeys((trace.tally = emptyTally()));
  return (event, state) => {
    const { tick, stageIndex } = state;
    count(event, state);
    if (event.type === "pause") hasPaused = true;
    if (event.type !== "key" || !event.target || event.result === "stray" || event.result === "bounce") return;
    // Letters are traced as their digits, so that a copy gains nothing by turning one into the other.
    const digit = digitOfKey(state.language, event.key);
    const isRight = event.result === "correct";
    const opensWord = isRight && event.target.typed === 1;
    trace.strokes?.push({
      place: `${stageIndex} ${event.target.text} ${event.target.typed - Number(isRight)}`,
      gap: tick - lastKeyTick,
      opensWord,
      slip: isRight ? null : digit,
    });
    if (opensWord) {
      trace.reactions.push(tick - event.target.spawnTick);
      if (hasPaused) trace.wordsAfterPause++;
      hasPaused = false;
    } else {
      trace.gaps.push(tick - lastKeyTick);
    }
    if (event.isSlip) trace.mistakes++;
    trace.keys.push(digit);
    lastKeyTick = tick;
  };
}

export const t9Referee: Referee<T9State, T9Event> = {
  trace: traceT9Typing,
  playBot,
  statistics: (rules: T9Rules, record) => figuresOf(reportRun(rules, record)),
};
