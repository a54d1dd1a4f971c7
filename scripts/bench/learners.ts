import { MISSIONS_A_DAY, playHuntBot, type TracedRound } from "../../src/core/hunt/bot.ts";
import type { Lexicon } from "../../src/core/hunt/labels.ts";
import { HUNT_LANGUAGES } from "../../src/core/hunt/languages.ts";
import { loadLexicon } from "../../src/core/hunt/lexicon.ts";
import { MISSION_ROUNDS } from "../../src/core/hunt/progress.ts";
import { erringPupil, newPupil, PUPILS } from "../../src/core/hunt/pupils.ts";
import { median, percentOf, report } from "./measure.ts";

const CHILDREN = 50;
const MISSIONS = 20;
const MISSIONS_SHOWN = [1, 2, 3, 5, 10, 20];
const SITTING_ROUNDS = 200;

const percentRight = (rounds: TracedRound[]): number => percentOf(rounds, ({ result }) => result === "hit");

function benchKind(lexicon: Lexicon, name: keyof typeof PUPILS): void {
  const pupils = Array.from({ length: CHILDREN }, () => newPupil(PUPILS[name], lexicon));
  const children = pupils.map((pupil, child) =>
    playHuntBot(lexicon, pupil, `${name} ${child}`, MISSIONS * MISSION_ROUNDS),
  );
  const roundsOf = (mission: number): TracedRound[] =>
    children.flatMap((trace) => trace.slice((mission - 1) * MISSION_ROUNDS, mission * MISSION_ROUNDS));
  const figures = {
    "% right": (mission: number) => percentRight(roundsOf(mission)),
    "median step at the end": (mission: number) =>
      median(children.map((trace) => trace[mission * MISSION_ROUNDS - 1]!.step + 1)),
  };
  for (const [what, figure] of Object.entries(figures)) {
    const cells = MISSIONS_SHOWN.map((mission) => figure(mission).toFixed(0).padStart(5));
    console.log(`  ${`${name}: ${what}`.padEnd(36)}${cells.join("")}`);
  }
  const { learns } = PUPILS[name];
  if (learns === 0) return;
  const all = Array.from({ length: MISSIONS }, (_, index) => percentRight(roundsOf(index + 1)));
  report(`${name}: right over ${MISSIONS} missions`, percentRight(children.flat()), "%", "70-90");
  report(`${name}: right in the worst mission`, Math.min(...all), "%");
  report(`${name}: right in the best mission`, Math.max(...all), "%");
  report(`${name}: right with no help`, percentRight(children.flat().filter(({ isHelped }) => !isHelped)), "%");
  report(`${name}: words learnt, median`, median(pupils.map((pupil) => pupil.wordsLearnt())), "words");
}

/** Seeded, so the figures are the same on any machine. */
export async function benchLearners(): Promise<void> {
  for (const language of HUNT_LANGUAGES) {
    const lexicon = await loadLexicon(language);
    console.log(
      `  In ${language}, ${CHILDREN} simulated children of each kind, ${MISSIONS_A_DAY} missions a day, in missions ${MISSIONS_SHOWN.join(", ")}:`,
    );
    for (const name of Object.keys(PUPILS)) benchKind(lexicon, name as keyof typeof PUPILS);
    const sitting = playHuntBot(lexicon, erringPupil(0), "lucky", SITTING_ROUNDS, { day: "1" });
    report(`Step after ${SITTING_ROUNDS} right answers in one day`, sitting[SITTING_ROUNDS - 1]!.step + 1, "of 10");
  }
}
