import type { Referee, TypingTrace } from "../engine/referee.ts";
import { playBot } from "./bot.ts";
import { reportText } from "./report.ts";
import { rightCharacters } from "./score.ts";
import type { TextEvent, TextListener, TextState } from "./state.ts";

function traceText(trace: TypingTrace): TextListener {
  let lastKeyTick = 0;
  let hasPaused = false;
  return (event, state) => {
    const { tick, way, line } = state;
    if (event.type === "pause") hasPaused = true;
    if (event.type === "end") {
      const words = state.isWordRight.filter(Boolean).length;
      trace.tally = { rightKeys: rightCharacters(state) - words, wrongKeys: trace.mistakes, words, typingTicks: tick };
    }
    if (event.type !== "key") return;
    const { key, result, index, place } = event;
    const gap = tick - lastKeyTick;
    const opensWord = place === 0;
    lastKeyTick = tick;
    // The next word can be read ahead, so the gap before it counts like any other, and it has stood there since the start.
    if (tick > 0 || trace.keys.length > 0) trace.gaps.push(gap);
    if (opensWord) {
      trace.reactions.push(tick);
      if (hasPaused) trace.wordsAfterPause++;
      hasPaused = false;
    }
    if (result === "runOn") return;
    // Letters are traced as their digits, so that a copy gains nothing by turning one into the other.
    const digit = way === "keypad" ? Number(key) || 0 : (line.language.digits[key.charCodeAt(0)] ?? 0);
    trace.strokes?.push({ place: `${index} ${place}`, gap, opensWord, slip: result === "slip" ? digit : null });
    if (result === "slip") trace.mistakes++;
    trace.keys.push(digit);
  };
}

export const textReferee: Referee<TextState, TextEvent> = {
  trace: traceText,
  playBot,
  statistics(rules, record) {
    const { result, wordsPerMinute, accuracy, rightKeys, slips, rightWords } = reportText(rules, record);
    return { score: result.score, wordsPerMinute, accuracy, rightKeys, slips, rightWords };
  },
};
