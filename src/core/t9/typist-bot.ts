import { LiveRun } from "../engine/live-run.ts";
import { below, type Stream } from "../engine/random.ts";
import { ERASE_CHARACTER, newRecord, TEXT, TICK_MS, type RunRecord, type RunSetup } from "../engine/record.ts";
import type { Listener } from "../engine/ruleset.ts";
import { isRightPress, PressLoop, type PressKind, type Typist } from "../engine/typist.ts";
import type { Language } from "../languages/language.ts";
import type { T9Rules } from "./rules.ts";
import type { T9State, Target } from "./state.ts";

// The people copied a line that they could read ahead in, so these two are assumptions.
/** From a word appearing to the earliest that it can be begun. */
const READING_MS = 450;
const READING_CARDS_MS = 2000;

export interface TypistPlan<State, Event> {
  typist: Typist;
  random: Stream;
  /** What to type next, or a command to give. */
  choose(state: State): Target | number | null;
  shouldStop?(state: State): boolean;
  listener?: Listener<State, Event>;
  /** Told of each word that is begun with its right first letter, and whether that letter went to another word. */
  onBegin?(isAstray: boolean): void;
}

/** The character of a press that was not Backspace, when `place` in `text` was wanted. */
function characterOf({ alphabet }: Language, random: Stream, kind: PressKind, text: string, place: number): string {
  if (kind !== "other") return text[place + (isRightPress(kind) ? 0 : Number(kind))] ?? " ";
  const others = alphabet.replace(text[place] ?? "", "");
  return others[below(random, others.length)]!;
}

function placeAfter(line: string, letters: number): number {
  let place = 0;
  for (; letters > 0; place++) if (line[place] !== " ") letters--;
  return place;
}

/** A target as a typist reads it: without the letters that are struck out, with its spaces, and with one at the end. */
function lineOf({ silent }: Language, { text, letters }: Target): string {
  const whole = silent ? text.replace(new RegExp(`[${silent}]`, "g"), "") : text;
  return `${whole.slice(0, placeAfter(whole, letters.length))} `;
}

/**
 * Plays as a real person types. It picks a word and types it without looking, with their gaps, slips, Backspaces and
 * Spaces. It sees a slip, a wrong lock or a word that has gone only after the keys that they run on for.
 */
export function playTypist<State extends T9State, Event>(
  rules: T9Rules<State, Event>,
  setup: RunSetup,
  { typist, random, choose, shouldStop, listener, onBegin }: TypistPlan<State, Event>,
): RunRecord {
  const run = new LiveRun(rules, newRecord(setup));
  const { state } = run;
  const presses = new PressLoop(typist, random);
  const isOver = (): boolean => state.outcome !== null || shouldStop?.(state) === true;
  run.listener = listener;
  run.noteControls("letters");

  let nowMs = 0;
  function waitUntil(dueMs: number): void {
    nowMs = Math.max(nowMs, dueMs);
    while (state.tick * TICK_MS < nowMs && !isOver()) run.step();
  }

  let aim: Target | null = null;
  let line = "";
  let place = 0;
  /** Keys that it will type before it looks at the field, or Infinity while all goes as it expects. */
  let blindKeys = 0;
  function look(): void {
    for (aim = null; !aim && !isOver();) {
      const chosen = choose(state);
      if (typeof chosen === "number") run.input(chosen);
      if (chosen === null || typeof chosen === "number") waitUntil(nowMs + (chosen === null ? TICK_MS : READING_MS));
      else aim = chosen;
    }
    if (!aim) return;
    line = lineOf(state.language, aim);
    place = placeAfter(line, aim.typed);
    blindKeys = Infinity;
  }

  while (!isOver()) {
    const [gapMs, kind] = presses.next();
    const isRight = isRightPress(kind);
    if (!aim || (isRight && (blindKeys <= 0 || place >= line.length))) look();
    // `look` has set it.
    const target = aim as Target | null;
    if (!target) break;
    const seenMs = target.spawnTick * TICK_MS + (target.kind === "card" ? READING_CARDS_MS : READING_MS);
    waitUntil(Math.max(nowMs + gapMs, seenMs));
    if (isOver()) break;

    const character = kind === "erase" ? null : characterOf(state.language, random, kind, line, place);
    const isBeginning = isRight && place === 0 && !state.lock && state.targets.includes(target);
    const others = onBegin && isBeginning ? state.targets.filter(({ typed }) => typed === 0) : undefined;
    run.input(TEXT, character?.charCodeAt(0) ?? ERASE_CHARACTER);
    // Either of two words that are the same will do.
    if (others) onBegin!(others.some((other) => other.typed > 0 && other.text !== target.text));
    place = Math.max(0, place + (character === null ? -1 : 1));
    // Their own presses say how far they ran on after a slip. The next right one comes when they have looked.
    if (!isRight) blindKeys = 0;
    else if (blindKeys !== Infinity) blindKeys--;
    else if (state.lock !== target && place < line.length - 1) blindKeys = presses.drawRunOn();
  }
  return run.record;
}
