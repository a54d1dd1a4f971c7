import { LiveRun } from "../engine/live-run.ts";
import { below, openStream, type Stream } from "../engine/random.ts";
import { newRecord, TICK_MS, type RunRecord, type RunSetup } from "../engine/record.ts";
import type { BotOptions } from "../engine/referee.ts";
import { isRightPress, PressLoop, type Typist } from "../engine/typist.ts";
import { drawGapMs, fumble } from "../t9/bot.ts";
import { dueKey, inputOf, targetOf } from "./keys.ts";
import type { TextRules } from "./rules.ts";
import { ERASE_KEY, type TextKey, type TextState, type Way } from "./state.ts";

/** Gives the time until the next press, and its key. */
type Player = (state: TextState) => [gapMs: number, key: TextKey];

function otherLetter({ line }: TextState, random: Stream, wanted = ""): string {
  const others = line.language.alphabet.replace(wanted, "");
  return others[below(random, others.length)]!;
}

/** Sees each slip at once, and mends it. */
function carefulPlayer(options: BotOptions, way: Way, random: Stream): Player {
  return (state) => {
    const [key] = dueKey(state, way);
    const gapMs = drawGapMs(random, options, targetOf(state).length + 1, state.typed[state.index] === "");
    if (way === "keypad") return [gapMs, /^[2-9]$/.test(key) ? String(fumble(random, options, Number(key))) : key];
    const slips = key !== ERASE_KEY && below(random, 1000) < options.wrongKeysPerThousand;
    return [gapMs, slips ? otherLetter(state, random, key) : key];
  };
}

/** The study's people typed about three keys on from a slip before they saw it. */
const RUN_ON_KEYS = 3;

/**
 * The study showed no slip, so someone who lost their place could copy on to the sentence's end, with each press counted
 * wrong. A line of text shows a slip, and Space finds the place again. So of wrong presses in a row that the person never
 * erased, only the first few are played as wrong. This is an assumption.
 */
function backInStep({ wpm, presses }: Typist): Typist {
  const standing: number[] = [];
  presses.forEach(([, kind], index) => (kind === "erase" ? standing.pop() : standing.push(index)));
  const played = presses.slice();
  let wrongKeys = 0;
  for (const index of standing) {
    const [gapMs, kind] = presses[index]!;
    wrongKeys = isRightPress(kind) ? 0 : wrongKeys + 1;
    if (wrongKeys > 1 + RUN_ON_KEYS) played[index] = [gapMs, "ok"];
  }
  return { wpm, presses: played };
}

/**
 * A real person's gaps, slips and Backspaces, in their order. What they did not mend stays wrong. They look at the caret
 * for a right press. For any other they go by their own count of the text, so "+1" after a dropped letter types on in step.
 */
function realPlayer(typist: Typist, random: Stream, words: readonly string[]): Player {
  const presses = new PressLoop(backInStep(typist), random);
  const text = `${words.join(" ")} `;
  const starts = [0];
  for (const word of words) starts.push(starts[starts.length - 1]! + word.length + 1);
  let place = 0;
  return (state) => {
    const [gapMs, kind] = presses.next();
    const { index, typed } = state;
    if (isRightPress(kind)) {
      place = starts[index]! + Math.min(typed[index]!.length, words[index]!.length);
      return [gapMs, text[place++]!];
    }
    if (kind === "erase") {
      place = Math.max(0, place - 1);
      return [gapMs, ERASE_KEY];
    }
    const key = (kind !== "other" && text[place + Number(kind)]) || otherLetter(state, random, text[place]);
    place++;
    return [gapMs, key];
  };
}

/** On a keypad, unless the line or a typist asks for a keyboard. The clock starts at the first key. */
export function playBot(
  rules: TextRules,
  setup: RunSetup,
  options: BotOptions,
  shouldStop?: (state: TextState) => boolean,
): RunRecord {
  const run = new LiveRun(rules, newRecord(setup));
  const { state } = run;
  const random = openStream(setup.seed, `bot ${options.player}`);
  const way = state.line.way ?? (options.typist ? "keyboard" : "keypad");
  const player =
    options.typist && way === "keyboard"
      ? realPlayer(options.typist, random, state.line.words)
      : carefulPlayer(options, way, random);
  const isOver = (): boolean => state.outcome !== null || shouldStop?.(state) === true;
  for (let nowMs = 0, presses = 0; !isOver(); presses++) {
    const [gapMs, key] = player(state);
    if (presses > 0) nowMs += gapMs;
    while ((state.tick + 1) * TICK_MS <= nowMs && !isOver()) run.step();
    if (!isOver()) run.input(...inputOf(way, key));
  }
  return run.record;
}
