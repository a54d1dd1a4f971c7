import { below, between, openStream, type Stream } from "../engine/random.ts";
import { ERASE_CHARACTER, TEXT, TICK_MS } from "../engine/record.ts";
import type { Listener, Ruleset } from "../engine/ruleset.ts";
import { bandOf, placementRange } from "./choosing.ts";
import type { Course } from "./course.ts";
import { dealDistractors, type Lexicon } from "./labels.ts";
import { stepOf, STEPS, TOP_STEP } from "./ladder.ts";
import { noteRound, type Learner } from "./learner.ts";
import { lanesOf, RING_VEHICLES, squaredDistance, vehicleAt, type Lane, type Point } from "./patrols.ts";
import { courseOf, wordsUpTo, type MissionPlan } from "./plan.ts";
import { endsMission, MISSION_ROUNDS } from "./progress.ts";
import { keyOf, scoreAfter, type Round } from "./round.ts";
import { soundAlikesOf, spellingKey } from "./spelling.ts";
import { isAsking, isRetyping, isShowing, wordOf, type HuntEvent, type HuntState, type Writing } from "./state.ts";
import { chooseTask, type Task } from "./tasks.ts";
import { endsWord, wordsLeft } from "./work.ts";
import { addLetter, copyLetter, duePart, newBuilding, newSpelling, usedTiles } from "./writing.ts";

const HIT_TICKS = 45;
/** Long enough to look at a word that has been written. */
const WRITTEN_TICKS = 54;
const CORRECTION_TICKS = 180;
/** A correction can be left only once its word has been spoken. */
const SHORTEST_CORRECTION_TICKS = 75;
/** What is left of a correction once the child has picked the right word. */
const MENDED_TICKS = 20;

/** Deals a round. Its value is where the child is looking, from `packPoint`. */
export const DEAL = 10;
/** The word has been spoken. A value of 1 means that it may not have been heard, so a wrong pick costs nothing. */
export const SPOKEN = 11;
/** Its value is the vehicle or, in building, the tile. Picking the right vehicle ends a correction. */
export const PICK = 12;
/** No voice can be trusted with the word, so it is shown, and the round counts as helped. */
export const SHOW = 13;
/** Covers a word that is to be spelt from sight or, with a value of 1, takes back what is typed and shows it again. */
export const COVER = 14;
/** Hands in a spelling. Its letters come as `TEXT`. */
export const SUBMIT = 16;

export const packPoint = ({ x, y }: Point): number => Math.round(x) * 1024 + Math.round(y);

type HuntListener = Listener<HuntState, HuntEvent> | undefined;

export interface HuntRules extends Ruleset<HuntState, HuntEvent> {
  readonly lanes: readonly Lane[];
  /** Between rounds: the word that the next will ask for. Undefined if there is no next. */
  nextWord(state: HuntState): string | undefined;
}

/** Whether any vehicle is off the ring, so that there is more of the map to look at. */
export const leavesRing = ({ labels }: HuntState): boolean => labels.length > RING_VEHICLES;

export function huntRules(lexicon: Lexicon, plan: MissionPlan): HuntRules {
  const { patrol, floorsAtZero, work, listId } = plan;
  const lanes = lanesOf(patrol);
  const ownList = typeof plan.words === "number" ? null : plan.words;
  const builtIn = wordsUpTo(lexicon, Infinity);
  const familiar = new Set([...builtIn, ...(ownList ?? [])].map(spellingKey));

  const stepFor = ({ footing }: Learner): number => (plan.hasFullMap ? TOP_STEP : stepOf(footing));
  const workRounds = ({ rounds }: HuntState): Round[] =>
    work ? [...work.rounds, ...rounds.slice(plan.rounds.length)] : [];
  const courseFor = (state: HuntState): Course => courseOf(lexicon, plan, state.learner, workRounds(state));
  const choose = (random: Stream, state: HuntState, course: Course): Task =>
    chooseTask(random, state.learner, plan.mix, course, state.rounds.length);
  const isOver = ({ rounds }: HuntState): boolean => rounds.slice(-1).some(endsMission);
  /** None if a clue tells the child which word is meant. */
  const soundAlikes = (word: string): string[] =>
    plan.hasPicture?.(word) || plan.hasSentence?.(word) ? [] : soundAlikesOf(word, lexicon.homophones);

  function placeTarget({ random, learner, drivenTicks }: HuntState, vehicles: number, gaze: Point): number {
    if (vehicles <= RING_VEHICLES) return below(random, vehicles);
    const nearestFirst = Array.from({ length: vehicles }, (_, index) => ({
      index,
      distance: squaredDistance(vehicleAt(lanes, index, drivenTicks), gaze),
    })).sort((a, b) => a.distance - b.distance || a.index - b.index);
    return nearestFirst[between(random, ...placementRange(learner, vehicles))]!.index;
  }

  function dealLabels(state: HuntState, word: string, others: readonly string[], gaze: Point): void {
    const stepIndex = stepFor(state.learner);
    const step = STEPS[stepIndex]!;
    state.target = placeTarget(state, step.vehicles, gaze);
    state.labels = dealDistractors(state.random, lexicon, [others, wordsUpTo(lexicon, step.level)], word, step);
    state.labels.splice(state.target, 0, word);
    state.isHelped = plan.alwaysHelps || (plan.offersHelp && stepIndex === 0);
    state.phaseTicks = plan.timerTicks;
  }

  /** A sound-alike that the child may know gets a letter of help at once; any other, only if the child spells it. */
  function dealSpelling({ learner }: HuntState, { word, skipsHelp }: Task): Writing {
    const help = learner.spellings.get(keyOf(word))?.nextHelp ?? (skipsHelp ? "none" : "word");
    const rivals = soundAlikes(word).filter((other) => familiar.has(other));
    return newSpelling(word, help !== "word" && rivals.length > 0 ? "letter" : help, rivals);
  }

  function deal(state: HuntState, gaze: Point, listener: HuntListener): void {
    const { random, learner, tick } = state;
    const course = courseFor(state);
    const task = choose(random, state, course);
    const { word, activity } = task;
    const others = ownList ?? course.words;
    Object.assign(state, { phase: "speaking", phaseTicks: 0, dealtTick: tick, activity, labels: [word], target: 0 });
    Object.assign(state, { picked: null, isUnheard: false, isHelped: true, isSpoken: true, writing: null });
    if (activity === "find") dealLabels(state, word, others, gaze);
    else if (activity === "spell") state.writing = dealSpelling(state, task);
    else
      state.writing = newBuilding(
        random,
        word,
        lexicon.language,
        others,
        STEPS[stepOf(learner.footing)]!.lookAlikes ? 1 : 0,
      );
    listener?.({ type: "deal" }, state);
  }

  function settle(state: HuntState, picked: string | null, result: Round["result"], listener: HuntListener): void {
    const { activity, writing, isSpoken, rounds } = state;
    const word = wordOf(state);
    const costs = result !== "unheard" && activity !== "build";
    const round: Round = {
      word,
      activity,
      picked,
      result,
      points: result === "hit" ? bandOf(word).points : costs ? -bandOf(word).points : 0,
      floorsAtZero,
      isHelped: writing ? writing.help !== "none" : state.isHelped,
      ...(activity === "spell" && { help: writing!.help }),
      isSpoken,
      durationMs: (state.tick - state.dealtTick) * TICK_MS,
      language: lexicon.language,
      ...(listId !== undefined && { listId }),
      ...(work && { workId: work.id }),
      patrol,
      place: rounds.length,
    };
    if (work && endsWord(round, workRounds(state))) round.endsWord = true;
    rounds.push(round);
    if (work && wordsLeft(ownList!, workRounds(state)).length === 0 && round.place < MISSION_ROUNDS - 1)
      round.endsMission = true;
    noteRound(state.learner, round, plan.day);
    state.score = scoreAfter(state.score, round);
    // A word that was built after a slip is whole by now, so there is nothing to correct.
    state.phase = result === "hit" || activity === "build" ? "cheering" : "correcting";
    if (state.phase === "cheering") state.phaseTicks = writing ? WRITTEN_TICKS : HIT_TICKS;
    else if (writing) Object.assign(writing, { text: "", isShown: true });
    else state.phaseTicks = CORRECTION_TICKS;
    listener?.({ type: "result", round }, state);
  }

  function pickVehicle(state: HuntState, vehicle: number, listener: HuntListener): boolean {
    const { labels, target, phase, phaseTicks } = state;
    if (isAsking(state) && vehicle < labels.length) {
      state.picked = vehicle;
      settle(state, labels[vehicle]!, vehicle === target ? "hit" : state.isUnheard ? "unheard" : "wrong", listener);
      return true;
    }
    if (phase !== "correcting" || vehicle !== target || state.picked === target) return false;
    const unspokenTicks = phaseTicks - (CORRECTION_TICKS - SHORTEST_CORRECTION_TICKS);
    state.phaseTicks = Math.min(phaseTicks, Math.max(MENDED_TICKS, unspokenTicks));
    state.picked = target;
    listener?.({ type: "mended" }, state);
    return true;
  }

  /** A wrong tile or letter is not placed, so the word always ends up right. */
  function build(state: HuntState, writing: Writing, code: number, value: number, listener: HuntListener): boolean {
    const word = wordOf(state);
    const isLetter = code === TEXT && value !== ERASE_CHARACTER;
    if (!isLetter && (code !== PICK || usedTiles(writing)[value] !== false)) return false;
    const tried = isLetter ? String.fromCodePoint(value) : writing.tiles[value]!;
    const { index, end } = duePart(writing);
    const isRight = isLetter ? copyLetter(word, writing, tried, true) : tried === writing.parts[index];
    if (!isRight) writing.slip ??= writing.text + tried;
    else if (!isLetter) writing.text = word.slice(0, end);
    listener?.({ type: isRight ? "written" : "refused" }, state);
    if (writing.text === word) settle(state, writing.slip ?? word, writing.slip === null ? "hit" : "wrong", listener);
    return true;
  }

  function submit(state: HuntState, writing: Writing, listener: HuntListener): void {
    const word = wordOf(state);
    const typed = writing.text.normalize("NFC").trim();
    const key = spellingKey(typed);
    if (writing.help === "word" || writing.help === "letter" || !soundAlikes(word).includes(key))
      return settle(state, typed, key === spellingKey(word) ? "hit" : "wrong", listener);
    state.writing = newSpelling(word, "letter", [key]);
    listener?.({ type: "soundAlike" }, state);
  }

  function spell(state: HuntState, writing: Writing, code: number, value: number, listener: HuntListener): boolean {
    const tell = (type: "written" | "changed"): true => (listener?.({ type }, state), true);
    if (code === TEXT && value !== ERASE_CHARACTER)
      return addLetter(wordOf(state), writing, String.fromCodePoint(value)) && tell("written");
    if (code === TEXT && writing.text !== "") writing.text = Array.from(writing.text).slice(0, -1).join("");
    else if (code === COVER && writing.help === "word") Object.assign(writing, { text: "", isShown: value === 1 });
    else if (code === SUBMIT && spellingKey(writing.text) !== "") return (submit(state, writing, listener), true);
    else return false;
    return tell("changed");
  }

  /** Only the next letter is taken, so that the last spelling that the child sees is the right one. */
  function retype(state: HuntState, writing: Writing, value: number, listener: HuntListener): boolean {
    const isRight = copyLetter(wordOf(state), writing, String.fromCodePoint(value), false);
    listener?.({ type: isRight ? "written" : "refused" }, state);
    if (writing.text !== wordOf(state)) return true;
    state.phaseTicks = HIT_TICKS;
    listener?.({ type: "mended" }, state);
    return true;
  }

  function show(state: HuntState, listener: HuntListener): boolean {
    if (!isAsking(state) || !state.isSpoken) return false;
    Object.assign(state, { isHelped: true, isSpoken: false });
    const { writing } = state;
    // A voice can fail seconds late. A child who has begun keeps their letters, and may look at the word.
    if (writing && writing.help !== "word")
      state.writing = { ...newSpelling(wordOf(state), "word", []), text: writing.text, isShown: writing.text === "" };
    listener?.({ type: "changed" }, state);
    return true;
  }

  return {
    lanes,
    nextWord: (state) => (isOver(state) ? undefined : choose([...state.random], state, courseFor(state)).word),

    start: ({ seed }) => ({
      tick: 0,
      outcome: null,
      phase: "waiting",
      phaseTicks: 0,
      drivenTicks: 0,
      dealtTick: 0,
      activity: "find",
      labels: [],
      target: 0,
      picked: null,
      isUnheard: false,
      isHelped: false,
      isSpoken: true,
      writing: null,
      score: plan.rounds.reduce(scoreAfter, 0),
      rounds: plan.rounds.slice(),
      learner: { ...plan.learner, words: new Map(plan.learner.words), spellings: new Map(plan.learner.spellings) },
      random: openStream(seed, "hunt"),
    }),

    apply(state, { code, value }, listener) {
      const { phase, writing } = state;
      if (code === DEAL && phase === "waiting")
        deal(state, { x: (value >> 10) * 16, y: (value & 1023) * 16 }, listener);
      else if (code === SPOKEN && phase === "speaking")
        Object.assign(state, { phase: "hunting", isUnheard: value === 1 });
      else if (code === SHOW) return show(state, listener);
      else if (!writing) return code === PICK && pickVehicle(state, value, listener);
      else if (isAsking(state))
        return (state.activity === "build" ? build : spell)(state, writing, code, value, listener);
      else
        return (
          isRetyping(state) && code === TEXT && value !== ERASE_CHARACTER && retype(state, writing, value, listener)
        );
      return true;
    },

    step(state, listener) {
      state.tick++;
      if (!isShowing(state)) state.drivenTicks++;
      if (state.phase === "waiting" || state.phase === "speaking" || state.phaseTicks === 0 || --state.phaseTicks > 0)
        return;
      if (state.phase === "hunting") return settle(state, null, state.isUnheard ? "unheard" : "timeout", listener);
      state.phase = "waiting";
      if (isOver(state)) state.outcome = "win";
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
