import { LiveRun } from "../engine/live-run.ts";
import { below, openStream } from "../engine/random.ts";
import { newRecord } from "../engine/record.ts";
import type { Lexicon } from "./labels.ts";
import { stepOf } from "./ladder.ts";
import { newLearner } from "./learner.ts";
import type { Round } from "./round.ts";
import { MAP_HEIGHT, MAP_WIDTH, PATROLS } from "./patrols.ts";
import type { Pupil } from "./pupils.ts";
import { DEAL, huntRules, isShowing, packPoint, PICK, SPOKEN, type MissionPlan } from "./rules.ts";

export interface TracedRound extends Pick<Round, "picked" | "result" | "points" | "isHelped"> {
  target: string;
  labels: string[];
  /** The child's step once the round is over. */
  step: number;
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
      words: null,
      hasFullMap: false,
      offersHelp: true,
      timerTicks: 606,
      floorsAtZero: false,
      learner,
      rounds: [],
      ...choices,
    });
    const run = new LiveRun(rules, newRecord({ mode: "hunt", season: 1, seed: `${player}/${mission}` }));
    const { state } = run;
    while (state.outcome === null && trace.length < rounds) {
      run.input(DEAL, packPoint({ x: below(random, MAP_WIDTH), y: below(random, MAP_HEIGHT) }));
      run.input(SPOKEN);
      for (let ticks = 30 + below(random, 200); ticks > 0; ticks--) run.step();
      run.input(PICK, pupil(random, state));
      const { word, picked, result, points, isHelped } = state.rounds[state.rounds.length - 1]!;
      const step = stepOf(state.learner.footing);
      trace.push({ target: word, labels: state.labels, picked, result, points, isHelped, step });
      while (isShowing(state)) run.step();
    }
    ({ learner } = state);
  }
  return trace;
}
