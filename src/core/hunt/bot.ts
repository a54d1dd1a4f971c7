import { LiveRun } from "../engine/live-run.ts";
import { below, openStream } from "../engine/random.ts";
import { newRecord } from "../engine/record.ts";
import type { Lexicon } from "./labels.ts";
import { newLearner } from "./learner.ts";
import { MAP_HEIGHT, MAP_WIDTH, PATROLS } from "./patrols.ts";
import { DEAL, huntRules, packPoint, PICK, SPOKEN, type RoundResult } from "./rules.ts";

export interface TracedRound extends Omit<RoundResult, "word"> {
  target: string;
  labels: string[];
}

/** Plays missions as one child who picks wrongly `wrongPerThousand` times in a thousand. */
export function playHuntBot(
  lexicon: Lexicon,
  pool: string[],
  player: string,
  rounds: number,
  wrongPerThousand: number,
): TracedRound[] {
  const random = openStream(player, "hunt bot");
  const trace: TracedRound[] = [];
  let learner = newLearner();
  for (let mission = 0; trace.length < rounds; mission++) {
    const rules = huntRules(lexicon, {
      patrol: mission % PATROLS.length,
      pool,
      timerTicks: 606,
      floorsAtZero: false,
      learner,
    });
    const run = new LiveRun(rules, newRecord({ mode: "hunt", season: 1, seed: `${player}/${mission}` }));
    const { state } = run;
    while (state.outcome === null && trace.length < rounds) {
      run.input(DEAL, packPoint({ x: below(random, MAP_WIDTH), y: below(random, MAP_HEIGHT) }));
      run.input(SPOKEN);
      for (let ticks = 30 + below(random, 200); ticks > 0; ticks--) run.step();
      const miss = below(random, 1000) < wrongPerThousand ? 1 + below(random, state.labels.length - 1) : 0;
      run.input(PICK, (state.target + miss) % state.labels.length);
      const { word, ...round } = state.rounds[state.rounds.length - 1]!;
      trace.push({ target: word, labels: state.labels, ...round });
      while (state.phase === "showing") run.step();
    }
    ({ learner } = state);
  }
  return trace;
}
