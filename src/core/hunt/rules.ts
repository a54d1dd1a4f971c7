import { below, between, openStream, type Stream } from "../engine/random.ts";
import type { Listener, Ruleset, RunState } from "../engine/ruleset.ts";
import { bandOf, chooseWord, placementRange } from "./choosing.ts";
import { dealDistractors, type Lexicon } from "./labels.ts";
import { stepOf, STEPS, TOP_STEP } from "./ladder.ts";
import { noteRound, type Learner } from "./learner.ts";
import { keyOf, scoreAfter, type Round } from "./round.ts";
import { lanesOf, RING_VEHICLES, squaredDistance, vehicleAt, type Lane, type Point } from "./patrols.ts";
import { MISSION_ROUNDS } from "./progress.ts";
import { LEVELS, wordsUpToLevel } from "./vocabulary.ts";

const HIT_TICKS = 45;
const CORRECTION_TICKS = 180;
/** A correction can be left only once its word has been spoken. */
const SHORTEST_CORRECTION_TICKS = 75;
/** What is left of a correction once the child has picked the right word. */
const MENDED_TICKS = 20;

/** Deals a round. Its value is where the child is looking, from `packPoint`. */
export const DEAL = 10;
/** The word has been spoken. A value of 1 means that it may not have been heard, so a miss costs nothing. */
export const SPOKEN = 11;
/** Its value is the vehicle. Picking the right one ends a correction. */
export const PICK = 12;
/** The word goes on a card for the rest of the round, which then counts as matched and not as heard. */
export const SHOW = 13;

export const packPoint = ({ x, y }: Point): number => Math.round(x) * 1024 + Math.round(y);

export interface MissionPlan {
  patrol: number;
  /** An own list, a level of the built-in words, or null for the level of the child's step. */
  words: readonly string[] | number | null;
  /** The top step's vehicles and look-alikes, whatever the child's step. */
  hasFullMap: boolean;
  /** Whether the lowest step shows the word. */
  offersHelp: boolean;
  /** Whether every step does. */
  alwaysHelps?: boolean;
  /** 0 for no timer. */
  timerTicks: number;
  floorsAtZero: boolean;
  learner: Learner;
  /** The mission's rounds so far, which `learner` has counted. */
  rounds: readonly Round[];
}

export interface HuntState extends RunState {
  phase: "waiting" | "speaking" | "hunting" | "cheering" | "correcting";
  /** Left on the timer, or of showing the round's result. */
  phaseTicks: number;
  /** Vehicles stand still while a result shows. */
  drivenTicks: number;
  /** By vehicle. */
  labels: string[];
  target: number;
  picked: number | null;
  isUnheard: boolean;
  isHelped: boolean;
  score: number;
  rounds: Round[];
  learner: Learner;
  random: Stream;
}

export type HuntEvent = { type: "deal" | "mended" | "waiting" | "end" } | { type: "result"; round: Round };
type HuntListener = Listener<HuntState, HuntEvent>;

export interface HuntRules extends Ruleset<HuntState, HuntEvent> {
  readonly lanes: readonly Lane[];
  /** Between rounds: the word that the next will ask for. */
  nextWord(state: HuntState): string;
}

export const isAsking = ({ phase }: HuntState): boolean => phase === "speaking" || phase === "hunting";
export const isShowing = ({ phase }: HuntState): boolean => phase === "cheering" || phase === "correcting";
/** Whether any vehicle is off the ring, so that the child may have to look around. */
export const needsPanning = ({ labels }: HuntState): boolean => labels.length > RING_VEHICLES;

export function huntRules(lexicon: Lexicon, plan: MissionPlan): HuntRules {
  const { patrol, words, floorsAtZero } = plan;
  const lanes = lanesOf(patrol);
  const levels = LEVELS.map((_, level) => wordsUpToLevel(level));
  const ownList =
    typeof words === "number" ? null : words && Array.from(new Map(words.map((word) => [keyOf(word), word])).values());

  const stepFor = ({ footing }: Learner): number => (plan.hasFullMap ? TOP_STEP : stepOf(footing));
  const poolFor = ({ footing }: Learner): readonly string[] => {
    const { level, isShort } = STEPS[stepOf(footing)]!;
    if (ownList || typeof words === "number") return ownList ?? levels[words as number]!;
    return levels[level]!.filter((word) => !isShort || (word.length > 1 && word.length <= 4));
  };
  const choose = (random: Stream, learner: Learner): string =>
    chooseWord(random, learner, poolFor(learner), ownList !== null);

  function placeTarget({ random, learner, drivenTicks }: HuntState, vehicles: number, gaze: Point): number {
    if (vehicles <= RING_VEHICLES) return below(random, vehicles);
    const nearestFirst = Array.from({ length: vehicles }, (_, index) => ({
      index,
      distance: squaredDistance(vehicleAt(lanes, index, drivenTicks), gaze),
    })).sort((a, b) => a.distance - b.distance || a.index - b.index);
    return nearestFirst[between(random, ...placementRange(learner, vehicles))]!.index;
  }

  function deal(state: HuntState, gaze: Point, listener?: HuntListener): void {
    const { random, learner } = state;
    const word = choose(random, learner);
    const step = STEPS[stepFor(learner)]!;
    state.target = placeTarget(state, step.vehicles, gaze);
    state.labels = dealDistractors(
      random,
      lexicon,
      [poolFor(learner), lexicon.isForeign ? [] : levels[step.level]!],
      word,
      step,
    );
    state.labels.splice(state.target, 0, word);
    state.isHelped = plan.alwaysHelps || (plan.offersHelp && stepFor(learner) === 0);
    Object.assign(state, { phase: "speaking", phaseTicks: plan.timerTicks, picked: null, isUnheard: false });
    listener?.({ type: "deal" }, state);
  }

  function settle(state: HuntState, picked: number | null, listener?: HuntListener): void {
    const { labels, target, isHelped, rounds } = state;
    const word = labels[target]!;
    const result = picked === target ? "hit" : state.isUnheard ? "unheard" : picked === null ? "timeout" : "wrong";
    const round: Round = {
      word,
      picked: picked === null ? null : labels[picked]!,
      result,
      points: result === "unheard" ? 0 : bandOf(word).points * (result === "hit" ? 1 : -1),
      floorsAtZero,
      isHelped,
      patrol,
      place: rounds.length,
    };
    noteRound(state.learner, round);
    rounds.push(round);
    state.score = scoreAfter(state.score, round);
    state.picked = picked;
    state.phase = result === "hit" ? "cheering" : "correcting";
    state.phaseTicks = result === "hit" ? HIT_TICKS : CORRECTION_TICKS;
    listener?.({ type: "result", round }, state);
  }

  function mend(state: HuntState, listener?: HuntListener): void {
    const unspokenTicks = state.phaseTicks - (CORRECTION_TICKS - SHORTEST_CORRECTION_TICKS);
    state.phaseTicks = Math.min(state.phaseTicks, Math.max(MENDED_TICKS, unspokenTicks));
    state.picked = state.target;
    listener?.({ type: "mended" }, state);
  }

  return {
    lanes,
    nextWord: ({ random, learner }) => choose([...random], learner),

    start: ({ seed }) => ({
      tick: 0,
      outcome: null,
      phase: "waiting",
      phaseTicks: 0,
      drivenTicks: 0,
      labels: [],
      target: 0,
      picked: null,
      isUnheard: false,
      isHelped: false,
      score: plan.rounds.reduce(scoreAfter, 0),
      rounds: plan.rounds.slice(),
      learner: { ...plan.learner, words: new Map(plan.learner.words) },
      random: openStream(seed, "hunt"),
    }),

    apply(state, { code, value }, listener) {
      const { phase, target } = state;
      if (code === DEAL && phase === "waiting")
        deal(state, { x: (value >> 10) * 16, y: (value & 1023) * 16 }, listener);
      else if (code === SPOKEN && phase === "speaking")
        Object.assign(state, { phase: "hunting", isUnheard: value === 1 });
      else if (code === SHOW && isAsking(state) && !state.isHelped) state.isHelped = true;
      else if (code === PICK && isAsking(state) && value < state.labels.length) settle(state, value, listener);
      else if (code === PICK && phase === "correcting" && value === target && state.picked !== target)
        mend(state, listener);
      else return false;
      return true;
    },

    step(state, listener) {
      state.tick++;
      if (!isShowing(state)) state.drivenTicks++;
      if (state.phase === "waiting" || state.phase === "speaking" || state.phaseTicks === 0 || --state.phaseTicks > 0)
        return;
      if (state.phase === "hunting") return settle(state, null, listener);
      state.phase = "waiting";
      if (state.rounds.length === MISSION_ROUNDS) state.outcome = "win";
      listener?.({ type: state.outcome ? "end" : "waiting" }, state);
    },

    summarise: ({ outcome, score, rounds, tick }) => ({
      outcome,
      score,
      wave: rounds.length,
      ticks: tick,
      keys: rounds.filter(({ picked }) => picked !== null).length,
    }),
  };
}
