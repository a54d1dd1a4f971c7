import fc from "fast-check";
import { expect, test } from "vitest";
import { packRecord, unpackRecord } from "../../../src/core/engine/codec.ts";
import { LiveRun } from "../../../src/core/engine/live-run.ts";
import { below, openStream } from "../../../src/core/engine/random.ts";
import { newRecord, PAUSE, TEXT } from "../../../src/core/engine/record.ts";
import { replay } from "../../../src/core/engine/replay.ts";
import { loadRules } from "../../../src/core/modes.ts";
import { CAST, PASS, PICK } from "../../../src/core/quest/ids.ts";
import { packSetup } from "../../../src/core/quest/setup.ts";
import { codeOfDigit } from "../../../src/core/t9/keypad.ts";
import { mostUrgentFirst, nextDigit } from "../../../src/core/t9/targets.ts";
import { seeds } from "../../support/moves.ts";

/** Five minutes: far more than a stage takes, even when it is typed at a crawl. */
const STUCK_TICKS = 9000;

const players = fc.record({
  seed: seeds,
  mode: fc.constantFrom("quest", "quest", "dailyquest"),
  season: fc.constantFrom(1, 2, 2),
  curse: fc.nat(10),
  wizard: fc.nat(4),
  level: fc.nat(12),
  typesLetters: fc.boolean(),
  longestWait: fc.constantFrom(1, 4, 12, 30, 90),
  wildPercent: fc.constantFrom(0, 3, 15, 60),
  // It is measured while it dawdles, and then outruns its pace: so some runs reach the end.
  speedsUp: fc.boolean(),
});

function faultIn({ season }, state) {
  const { targets, lock, lives, pace, scoreTenths, multiplierTenths, chargeTicks, clockTicks, bossHealth } = state;
  const numbers = [
    scoreTenths,
    multiplierTenths,
    chargeTicks,
    clockTicks,
    pace,
    ...state.spells.map(({ meter }) => meter),
  ];
  if (!numbers.every(Number.isSafeInteger) || scoreTenths >= 10 * 2 ** 31) return "a number is not whole, or too large";
  if (lives < 0 || lives > season.maxLives || bossHealth < 0 || chargeTicks > season.fullChargeTicks)
    return "out of range";
  if (lock && !targets.includes(lock)) return "the lock is gone";
  // Beside the enemies: a power-up, a flyer that a spell called, and a boss's sentence.
  if (targets.filter(({ kind }) => kind !== "mote").length > season.maxEnemies + 3) return "a crowd";
  for (const { x, y, typed, letters, text } of targets) {
    if (!Number.isInteger(x) || !Number.isInteger(y) || x < 0 || x > season.fieldWidth || y < 0)
      return `${text} is off the field`;
    // Of two that land together, one waits a tick.
    if (y >= 1.1 * season.fallDistance) return `${text} is past the ground`;
    if (typed >= letters.length) return `${text} has no key left`;
  }
}

function play(rules, setup, { seed, longestWait, wildPercent, speedsUp, typesLetters }) {
  const run = new LiveRun(rules, newRecord(setup));
  const { state } = run;
  const random = openStream(seed, "moves");
  if (typesLetters) run.noteControls("letters");
  let stageTick = 0;
  let score = 0;
  run.listener = ({ type }) => void (type === "banner" && (stageTick = state.tick));
  const check = () => {
    const fault =
      faultIn(rules, state) ??
      (state.tick - stageTick > STUCK_TICKS ? "stuck" : state.scoreTenths < score && "the score fell");
    if (fault) throw new Error(`At tick ${state.tick}: ${fault}.`);
    score = state.scoreTenths;
  };
  while (state.outcome === null) {
    const isRushing = speedsUp && state.targets.some(({ hasBeenLow }) => hasBeenLow);
    for (let wait = below(random, isRushing ? 2 : longestWait + 1); wait > 0; wait--) run.step();
    check();
    const target = state.lock ?? mostUrgentFirst(state)[below(random, 2)] ?? state.targets[0];
    const roll = below(random, 100);
    if (roll < 8) run.input([PICK, PICK, PICK, CAST, CAST, CAST, PASS, PAUSE][roll], roll < 3 ? below(random, 4) : 0);
    else if (below(random, 100) < wildPercent)
      run.input(...(typesLetters ? [TEXT, 97 + below(random, 26)] : [below(random, 8)]));
    else if (target && typesLetters) run.input(TEXT, target.letters.charCodeAt(target.typed));
    else if (target) run.input(codeOfDigit(nextDigit(state, target)));
  }
  check();
  return run;
}

test("any keys and picks: the run ends, nothing leaves its bounds, and the replay is the live run", async () => {
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(players, async (player) => {
      const { mode, season, seed, curse, wizard, level } = player;
      const setup = {
        mode,
        season,
        seed,
        setup: packSetup(mode === "quest" ? { curse, ...(season > 1 && { wizard, level }) } : {}),
      };
      const rules = await loadRules(setup);
      const { state, record } = play(rules, setup, player);
      expect(JSON.stringify(replay(rules, unpackRecord(packRecord(record))))).toBe(JSON.stringify(state));
      outcomes.add(`${mode} ${state.outcome}`);
    }),
    { seed: 13, numRuns: 80 },
  );
  expect(outcomes.size).toBe(4);
});
