import { PAUSE, RETIRE, TICK_MS } from "../engine/record.ts";
import type { Listener, Outcome, Ruleset, RunState } from "../engine/ruleset.ts";
import { unpackSetup, type WardSetup } from "./setup.ts";

// A wrong character is recorded only as WRONG, so a public record shows nothing that the player wrote.
export const RIGHT = 0;
export const WRONG = 1;
export const BACKSPACE = 2;
export const NEXT_WORD = 3;
export const BLINK = 4;
export const LOOK_AWAY = 5;
export const LOOK_BACK = 6;
export const BEGIN_CHAPTER = 7;

export const LIVES = 5;
export const FULL_CHARGE = 300;
const CHARGE_FOR_RIGHT = 6;
const CHARGE_FOR_RIGHT_ON_KEYPAD = 12;
const CHARGE_FOR_WRONG = 30;
const AWAY_TICKS_PER_LIFE = 61;
const POINTS_PER_LIFE = 25;
/** Characters that may be typed past a word's end. */
const MAX_OVERRUN = 8;
const FARTHEST = 10;
const NEAREST = 2;

export interface WardState extends RunState {
  setup: WardSetup;
  /** Between chapters the clock stops and blinks are free. */
  isResting: boolean;
  chapter: number;
  word: number;
  /** Whether each character typed in this word is right. */
  marks: boolean[];
  lives: number;
  charge: number;
  isAway: boolean;
  awayTicks: number;
  clockTicks: number;
  rightCharacters: number;
  wrongCharacters: number;
  /** The story's characters in finished chapters, spaces included. */
  storyCharacters: number;
  blinks: number;
  bonus: number;
}

/** A character's event comes before the cursor moves, so the state still points at what was wanted. */
export type WardEvent =
  { type: "character"; isRight: boolean } | { type: "moved" | "blink" | "chapterStart" | "chapterEnd" | "end" };
type WardListener = Listener<WardState, WardEvent>;

export function monsterDistance(lives: number): number {
  return FARTHEST - ((FARTHEST - NEAREST) / (LIVES - 1)) * (LIVES - lives);
}

function charactersIn(lengths: number[]): number {
  return lengths.reduce((sum, length) => sum + length + 1, 0);
}

/** The story's characters so far, spaces included. */
export function charactersDone({ setup, chapter, word, storyCharacters }: WardState): number {
  return storyCharacters + charactersIn(setup.wordLengths[chapter]?.slice(0, word) ?? []);
}

/** 100 × WPM × accuracy², rounded down, in steps that stay exact below 2^53; then the bonus for lives. */
export function wardScore(state: WardState): number {
  const right = state.rightCharacters;
  const typed = right + state.wrongCharacters;
  if (typed === 0) return 0;
  const once = ((100 * 60_000) / 5) * charactersDone(state) * right;
  const twice = Math.floor(once / typed) * right + Math.floor(((once % typed) * right) / typed);
  return Math.floor(Math.floor(twice / typed) / (Math.max(1, state.clockTicks) * TICK_MS)) + state.bonus;
}

function end(state: WardState, outcome: Outcome, listener?: WardListener): void {
  state.outcome = outcome;
  listener?.({ type: "end" }, state);
}

function blink(state: WardState, listener?: WardListener): void {
  state.blinks++;
  state.lives--;
  listener?.({ type: "blink" }, state);
  if (state.lives === 0) end(state, "gameover", listener);
}

function changeCharge(state: WardState, change: number, listener?: WardListener): void {
  if (state.setup.way === "camera") return;
  state.charge = Math.min(FULL_CHARGE, state.charge + change);
  if (state.charge > 0) return;
  state.charge = FULL_CHARGE;
  blink(state, listener);
}

function countCharacter(state: WardState, isRight: boolean, listener?: WardListener): void {
  state[isRight ? "rightCharacters" : "wrongCharacters"]++;
  listener?.({ type: "character", isRight }, state);
  changeCharge(
    state,
    !isRight ? -CHARGE_FOR_WRONG : state.setup.way === "keypad" ? CHARGE_FOR_RIGHT_ON_KEYPAD : CHARGE_FOR_RIGHT,
    listener,
  );
}

function nextWord(state: WardState, listener?: WardListener): void {
  const { wordLengths, difficulty } = state.setup;
  state.marks = [];
  if (++state.word < wordLengths[state.chapter]!.length) return;
  state.storyCharacters += charactersIn(wordLengths[state.chapter]!) - 1;
  state.bonus += POINTS_PER_LIFE * state.lives;
  Object.assign(state, {
    isResting: true,
    chapter: state.chapter + 1,
    word: 0,
    charge: FULL_CHARGE,
    isAway: false,
    awayTicks: 0,
  });
  if (state.chapter === wordLengths.length) return end(state, "win", listener);
  if (difficulty === "normal") state.lives = LIVES;
  listener?.({ type: "chapterEnd" }, state);
}

function type(state: WardState, code: number, listener?: WardListener): boolean {
  const { marks, setup } = state;
  const lengths = setup.wordLengths[state.chapter]!;
  const length = lengths[state.word]!;
  const isKeypad = setup.way === "keypad";
  const isExact = (): boolean => marks.length === length && marks.every(Boolean);

  if (code === BACKSPACE) {
    if (isKeypad || marks.pop() === undefined) return false;
  } else if (code === NEXT_WORD) {
    if (!isExact()) return false;
    countCharacter(state, true, listener);
    nextWord(state, listener);
  } else {
    if (marks.length >= length + (code === RIGHT ? 0 : MAX_OVERRUN)) return false;
    countCharacter(state, code === RIGHT, listener);
    // A keypad has no Backspace to spare and no space, so a wrong digit stays put and a finished word moves on.
    if (code === RIGHT || !isKeypad) marks.push(code === RIGHT);
    if (state.outcome === null && isExact() && (isKeypad || state.word === lengths.length - 1))
      nextWord(state, listener);
  }
  listener?.({ type: "moved" }, state);
  return true;
}

export const wardRules: Ruleset<WardState, WardEvent> = {
  start: ({ setup }) => ({
    tick: 0,
    outcome: null,
    setup: unpackSetup(setup),
    isResting: true,
    chapter: 0,
    word: 0,
    marks: [],
    lives: LIVES,
    charge: FULL_CHARGE,
    isAway: false,
    awayTicks: 0,
    clockTicks: 0,
    rightCharacters: 0,
    wrongCharacters: 0,
    storyCharacters: 0,
    blinks: 0,
    bonus: 0,
  }),

  apply(state, { code }, listener) {
    const hasCamera = state.setup.way === "camera";
    if (code === RETIRE) end(state, "gameover", listener);
    else if (code === PAUSE) {
      Object.assign(state, { word: 0, marks: [], isAway: false });
      listener?.({ type: "moved" }, state);
    } else if (state.isResting) {
      if (code !== BEGIN_CHAPTER) return false;
      state.isResting = false;
      listener?.({ type: "chapterStart" }, state);
    } else if (code <= NEXT_WORD) return !state.isAway && type(state, code, listener);
    else if (hasCamera && code === BLINK) blink(state, listener);
    else if (hasCamera && code === (state.isAway ? LOOK_BACK : LOOK_AWAY)) {
      state.isAway = !state.isAway;
      listener?.({ type: "moved" }, state);
    } else return false;
    return true;
  },

  step(state, listener) {
    state.tick++;
    if (state.isResting) return;
    state.clockTicks++;
    changeCharge(state, -1, listener);
    if (state.isAway && ++state.awayTicks % AWAY_TICKS_PER_LIFE === 0) blink(state, listener);
  },

  summarise: (state) => ({
    outcome: state.outcome,
    score: wardScore(state),
    wave: Math.min(state.chapter + 1, state.setup.wordLengths.length),
    ticks: state.tick,
    keys: state.rightCharacters + state.wrongCharacters,
  }),
};
