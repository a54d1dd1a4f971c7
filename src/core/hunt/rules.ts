import { between, openStream, type Stream } from "../engine/random.ts";
import type { Listener, Ruleset, RunState } from "../engine/ruleset.ts";
import { bandOf, chooseWord, placementRange } from "./choosing.ts";
import { dealDistractors, type Lexicon } from "./labels.ts";
import { noteHit, noteMiss, noteRound, type Learner } from "./learner.ts";
import { laneOf, PATROLS, squaredDistance, vehicleAt, vehicleCount, type Lane, type Point } from "./patrols.ts";

export const MISSION_ROUNDS = 10;
const HIT_TICKS = 45;
const REVEAL_TICKS = 135;

/** Deals a round. Its value is where the child is looking, from `packPoint`. */
export const DEAL = 10;
/** The word has been spoken. A value of 1 means that it may not have been heard, so a miss costs nothing. */
export const SPOKEN = 11;
/** Its value is the vehicle. */
export const PICK = 12;

export const packPoint = ({ x, y }: Point): number => Math.round(x) * 1024 + Math.round(y);

/** What a mission is played from, besides its record. */
export interface MissionPlan {
  patrol: number;
  pool: string[];
  /** 0 for no timer. */
  timerTicks: number;
  floorsAtZero: boolean;
  /** The child's results when the mission began. */
  learner: Learner;
}

export interface RoundResult {
  word: string;
  picked: string | null;
  result: "hit" | "wrong" | "timeout" | "unheard";
  points: number;
}

export interface HuntState extends RunState {
  phase: "waiting" | "speaking" | "hunting" | "showing";
  /** Left on the timer, or of showing the round's result. */
  phaseTicks: number;
  /** Vehicles stand still while a result shows. */
  drivenTicks: number;
  /** By vehicle. */
  labels: string[];
  target: number;
  picked: number | null;
  isUnheard: boolean;
  score: number;
  rounds: RoundResult[];
  learner: Learner;
  random: Stream;
}

export type HuntEvent =
  { type: "deal" } | { type: "result"; round: RoundResult } | { type: "waiting" } | { type: "end" };
type HuntListener = Listener<HuntState, HuntEvent>;

export interface HuntRules extends Ruleset<HuntState, HuntEvent> {
  readonly lanes: readonly Lane[];
  /** Between rounds: the word that the next will ask for. */
  nextWord(state: HuntState): string;
}

export function huntRules(lexicon: Lexicon, plan: MissionPlan): HuntRules {
  const lanes = PATROLS[plan.patrol]!.lanes.map(laneOf);
  const vehicles = vehicleCount(lanes);

  function deal(state: HuntState, gaze: Point, listener?: HuntListener): void {
    const { random, learner } = state;
    const word = chooseWord(random, learner, plan.pool);
    const nearestFirst = Array.from({ length: vehicles }, (_, index) => ({
      index,
      distance: squaredDistance(vehicleAt(lanes, index, state.drivenTicks), gaze),
    })).sort((a, b) => a.distance - b.distance || a.index - b.index);
    state.target = nearestFirst[between(random, ...placementRange(learner, vehicles))]!.index;
    state.labels = dealDistractors(random, lexicon, plan.pool, word, vehicles - 1);
    state.labels.splice(state.target, 0, word);
    Object.assign(state, { phase: "speaking", phaseTicks: plan.timerTicks, picked: null, isUnheard: false });
    listener?.({ type: "deal" }, state);
  }

  function settle(state: HuntState, picked: number | null, listener?: HuntListener): void {
    const { learner, labels, target } = state;
    const word = labels[target]!;
    const result = picked === target ? "hit" : state.isUnheard ? "unheard" : picked === null ? "timeout" : "wrong";
    const points = result === "unheard" ? 0 : bandOf(word).points * (result === "hit" ? 1 : -1);
    const round: RoundResult = { word, picked: picked === null ? null : labels[picked]!, result, points };
    const add = (total: number): number => (plan.floorsAtZero ? Math.max(0, total + points) : total + points);
    noteRound(learner, word);
    if (result === "hit") noteHit(learner, word);
    else if (result !== "unheard") noteMiss(learner, word, round.picked);
    learner.score = add(learner.score);
    state.rounds.push(round);
    Object.assign(state, {
      score: add(state.score),
      picked,
      phase: "showing",
      phaseTicks: result === "hit" ? HIT_TICKS : REVEAL_TICKS,
    });
    listener?.({ type: "result", round }, state);
  }

  return {
    lanes,
    nextWord: ({ random, learner }) => chooseWord([...random], learner, plan.pool),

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
      score: 0,
      rounds: [],
      learner: JSON.parse(JSON.stringify(plan.learner)) as Learner,
      random: openStream(seed, "hunt"),
    }),

    apply(state, { code, value }, listener) {
      const { phase } = state;
      if (code === DEAL && phase === "waiting")
        deal(state, { x: (value >> 10) * 16, y: (value & 1023) * 16 }, listener);
      else if (code === SPOKEN && phase === "speaking")
        Object.assign(state, { phase: "hunting", isUnheard: value === 1 });
      else if (code === PICK && (phase === "speaking" || phase === "hunting") && value < vehicles)
        settle(state, value, listener);
      else return false;
      return true;
    },

    step(state, listener) {
      state.tick++;
      if (state.phase !== "showing") state.drivenTicks++;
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
