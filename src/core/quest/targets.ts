import type { Language } from "../languages/language.ts";
import { codeOf } from "../t9/keypad.ts";
import type { Target } from "../t9/state.ts";
import type { Game, Tuning } from "./game.ts";
import { trigger } from "./hooks.ts";
import { keysOf, lettersOf } from "./lexicon.ts";
import type { Hit, QuestState, QuestTarget } from "./state.ts";

const NO_HEIRS: readonly string[] = [];

function wordEndsOf(language: Language, text: string): number[] {
  let keys = 0;
  return text.split(" ").map((word) => (keys += keysOf(language, word)));
}

/** It is not on the field until `enter` puts it there. */
export function newTarget(state: QuestState, kind: Target["kind"], text: string, x: number, y: number): QuestTarget {
  const code = codeOf(state.language, text);
  return {
    id: state.nextId++,
    kind,
    text,
    letters: code.length === text.length ? text : lettersOf(state.language, text),
    typed: 0,
    mistakes: 0,
    x,
    y,
    speed: 0,
    spawnTick: state.tick,
    lockTick: -1,
    power: null,
    book: null,
    breed: null,
    offer: null,
    spell: null,
    code,
    heirs: NO_HEIRS,
    parentId: 0,
    baseSpeed: 0,
    drift: 0,
    stunTicks: 0,
    slowPercent: 0,
    flames: 0,
    isHidden: false,
    hasBeenLow: false,
    isClean: true,
    wordEnds: kind === "sentence" ? wordEndsOf(state.language, text) : [code.length],
  };
}

/** Gives a target another text, whole and untyped. */
export function reword({ season, state: { language } }: Game, target: QuestTarget, text: string): void {
  target.text = text;
  target.code = codeOf(language, text);
  target.letters = lettersOf(language, text);
  target.wordEnds = wordEndsOf(language, text);
  if (target.kind !== "sentence") target.x = withinField(season, halfWidth(season, text), target.x);
}

export function enter(game: Game, target: QuestTarget, speed: number): void {
  const { state, listener } = game;
  target.speed = target.baseSpeed = speed;
  trigger(game, "entering", target);
  state.targets.push(target);
  listener?.({ type: "spawn", target }, state);
}

export function halfWidth({ letterWidth }: Tuning, text: string): number {
  return ((text.length + 2) * letterWidth) >> 1;
}

/** The nearest place to `x` that is `margin` from both sides. */
export function withinField({ fieldWidth }: Tuning, margin: number, x: number): number {
  return Math.max(margin, Math.min(fieldWidth - margin, x));
}

/** Whether it costs a life if it lands. */
export function isThreat({ kind, breed }: QuestTarget): boolean {
  return kind === "enemy" ? breed !== "flyer" : kind === "sentence" || kind === "mote";
}

/** Lowest first, then oldest. Sorted by insertion: spells ask at every word, and `sort` is slow to start on so few. */
export function threats({ targets }: QuestState): QuestTarget[] {
  const sorted: QuestTarget[] = [];
  for (const target of targets) {
    if (!isThreat(target)) continue;
    let place = sorted.length;
    for (; place > 0 && sorted[place - 1]!.y < target.y; place--) sorted[place] = sorted[place - 1]!;
    sorted[place] = target;
  }
  return sorted;
}

export function hitOf({ id, x, y }: QuestTarget): Hit {
  return { id, x, y };
}

/** The other enemies that die when this one does. */
export function twinsOf({ targets }: QuestState, target: QuestTarget): QuestTarget[] {
  return targets.filter((other) => other.code === target.code && other !== target && other.kind === "enemy");
}

/** The keys that must be pressed for it, from its first. */
export function digitsOf({ code, letters }: QuestTarget): string {
  return code.slice(0, letters.length);
}

/** What fingers may still type of a target that has gone: the rest of its text, burnt letters included. */
export function untypedLetters({ language }: QuestState, { text, code, typed }: QuestTarget): string {
  return typed === code.length ? "" : lettersOf(language, text).slice(typed);
}

/** How many of a sentence's words may be shown. */
export function wordsShown({ fight }: QuestState, { wordEnds, typed }: QuestTarget): number {
  return fight?.phase.veils
    ? Math.min(wordEnds.length, wordEnds.filter((end) => end <= typed).length + 2)
    : wordEnds.length;
}
