import { LiveRun } from "../engine/live-run.ts";
import { below, openStream, type Stream } from "../engine/random.ts";
import { newRecord, TEXT } from "../engine/record.ts";
import type { Lexicon } from "./labels.ts";
import { stepOf } from "./ladder.ts";
import { newLearner } from "./learner.ts";
import { MAP_HEIGHT, MAP_WIDTH, PATROLS } from "./patrols.ts";
import type { MissionPlan } from "./plan.ts";
import type { Pupil } from "./pupils.ts";
import type { Round } from "./round.ts";
import { DEAL, huntRules, packPoint, PICK, SPOKEN, SUBMIT } from "./rules.ts";
import { isRetyping, isShowing, wordOf, type HuntEvent, type HuntState } from "./state.ts";

/** How many missions make a simulated day. */
export const MISSIONS_A_DAY = 2;
/** A simulated child's mistakes begin with a letter that no word does. */
const WRONG_LETTER = "?";

export interface TracedRound extends Pick<Round, "activity" | "picked" | "result" | "points" | "isHelped" | "help"> {
  target: string;
  labels: string[];
  /** The child's step once the round is over. */
  step: number;
}

function answer(random: Stream, pupil: Pupil, run: LiveRun<HuntState, HuntEvent>): void {
  const { state } = run;
  const { activity, writing } = state;
  if (!writing) return void run.input(PICK, pupil.find(random, state));
  const word = wordOf(state);
  const type = (text: string): void => Array.from(text).forEach((letter) => run.input(TEXT, letter.codePointAt(0)));
  const isRight = activity === "build" ? pupil.builds(random, word, writing) : pupil.spells(random, word, writing);
  type(isRight ? word : WRONG_LETTER + word);
  run.input(SUBMIT);
  if (isRetyping(state)) type(word);
}

/** Plays missions as one new child. */
export function playHuntBot(
  lexicon: Lexicon,
  pupil: Pupil,
  player: string,
  rounds: number,
  choices: Partial<MissionPlan> = {},
): TracedRound[] {
  const random = openStream(player, "hunt bot");
  const trace: TracedRound[] = [];
  let learner = newLearner();
  for (let mission = 0; trace.length < rounds; mission++) {
    const rules = huntRules(lexicon, {
      patrol: mission % PATROLS.length,
      mix: "mixed",
      words: null,
      hasFullMap: false,
      offersHelp: true,
      timerTicks: 606,
      floorsAtZero: false,
      day: String(Math.floor(mission / MISSIONS_A_DAY)),
      learner,
      rounds: [],
      ...choices,
    });
    const run = new LiveRun(rules, newRecord({ mode: "hunt", season: 1, seed: `${player}/${mission}` }));
    const { state } = run;
    while (state.outcome === null && trace.length < rounds) {
      run.input(DEAL, packPoint({ x: below(random, MAP_WIDTH), y: below(random, MAP_HEIGHT) }));
      run.input(SPOKEN);
      for (let ticks = below(random, 60); ticks > 0; ticks--) run.step();
      answer(random, pupil, run);
      const { word, activity, picked, result, points, isHelped, help } = state.rounds[state.rounds.length - 1]!;
      const step = stepOf(state.learner.footing);
      trace.push({ target: word, labels: state.labels, activity, picked, result, points, isHelped, help, step });
      while (isShowing(state)) run.step();
    }
    ({ learner } = state);
  }
  return trace;
}
