import { playHuntBot, type TracedRound } from "../../src/core/hunt/bot.ts";
import { TOP_STEP } from "../../src/core/hunt/ladder.ts";
import { loadLexicon } from "../../src/core/hunt/lexicon.ts";
import { MISSION_ROUNDS } from "../../src/core/hunt/progress.ts";
import { newPupil, PUPILS } from "../../src/core/hunt/pupils.ts";
import { median, percentOf, report } from "./measure.ts";

const CHILDREN = 100;
const MISSIONS = 20;
const MISSIONS_SHOWN = [1, 2, 3, 5, 10, 20];

/** Seeded, so the figures are the same on any machine. */
export async function benchLearners(): Promise<void> {
  const lexicon = await loadLexicon();
  console.log(`  ${CHILDREN} simulated children of each kind, in missions ${MISSIONS_SHOWN.join(", ")}:`);
  for (const [name, abilities] of Object.entries(PUPILS)) {
    const children = Array.from({ length: CHILDREN }, (_, child) =>
      playHuntBot(lexicon, newPupil(abilities), `${name} ${child}`, MISSIONS * MISSION_ROUNDS),
    );
    const roundsOf = (mission: number): TracedRound[] =>
      children.flatMap((trace) => trace.slice((mission - 1) * MISSION_ROUNDS, mission * MISSION_ROUNDS));
    const right = (mission: number): number => percentOf(roundsOf(mission), ({ result }) => result === "hit");
    const figures = {
      "% right": right,
      "% with the word shown": (mission: number) => percentOf(roundsOf(mission), ({ isHelped }) => isHelped),
      "median step at the end": (mission: number) =>
        median(children.map((trace) => trace[mission * MISSION_ROUNDS - 1]!.step + 1)),
    };
    for (const [what, figure] of Object.entries(figures)) {
      const cells = MISSIONS_SHOWN.map((mission) => figure(mission).toFixed(0).padStart(5));
      console.log(`  ${`${name}: ${what}`.padEnd(36)}${cells.join("")}`);
    }
    if (abilities === PUPILS.slow) {
      const all = Array.from({ length: MISSIONS }, (_, index) => right(index + 1));
      report(`slow: right in the worst of ${MISSIONS} missions`, Math.min(...all), "%", "70");
      report(`slow: right in the best of ${MISSIONS} missions`, Math.max(...all), "%", "90 at most");
    }
    const reachesTop = (trace: TracedRound[]): boolean =>
      trace.slice(0, 3 * MISSION_ROUNDS).some(({ step }) => step === TOP_STEP);
    report(`${name}: on the top step within three missions`, percentOf(children, reachesTop), "%");
  }
}
