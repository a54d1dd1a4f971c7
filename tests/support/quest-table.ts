import { LiveRun } from "../../src/core/engine/live-run.ts";
import { newRecord } from "../../src/core/engine/record.ts";
import { admit } from "../../src/core/quest/combat.ts";
import { course } from "../../src/core/quest/course.ts";
import { learn } from "../../src/core/quest/hooks.ts";
import { CAST } from "../../src/core/quest/ids.ts";
import { questRules } from "../../src/core/quest/rules.ts";
import { season as first } from "../../src/core/quest/seasons/1/en/index.ts";
import { season as second } from "../../src/core/quest/seasons/2/en/index.ts";
import { packSetup } from "../../src/core/quest/setup.ts";
import { beginStage } from "../../src/core/quest/stages.ts";
import { newTarget } from "../../src/core/quest/targets.ts";
import { codeOf, codeOfDigit, digitAt } from "../../src/core/t9/keypad.ts";
import { SEED } from "./table.ts";

/** A key takes ten ticks at this pace, and pays 30.3 points. */
export const PACE = 303;

/**
 * A Quest run to play by hand, past the banner of `wave`, or of the boss after it. `changes` alters the season, and
 * power-ups drop only if it says so. Nothing arrives in a wave unless `isDealt`.
 */
export function questTable({
  wave = 4,
  isBoss = false,
  isDealt = false,
  pace = PACE,
  season = 1,
  curse = 0,
  wizard = 0,
  level = 0,
  route,
  seed = SEED,
  changes = {},
} = {}) {
  const rules = questRules({ ...[first, second][season - 1], dropTicks: 1e9, flyerDropPercent: 0, ...changes }, course);
  const run = new LiveRun(
    rules,
    newRecord({ mode: "quest", season, seed, setup: packSetup({ curse, wizard, level }) }),
  );
  const { state } = run;
  const events = [];
  const game = { season: rules.season, state, listener: (run.listener = (event) => events.push(event)) };
  const wait = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) run.step();
  };
  const eventsOf = (type) => events.filter((event) => event.type === type);
  /** The clock moves on, so that no key is a bounce, but nothing falls. */
  const press = (digit, gapTicks = 10) => {
    state.tick += gapTicks;
    run.input(codeOfDigit(digit));
    return eventsOf("key").at(-1)?.result;
  };
  const type = (text) => [...codeOf(state.language, text)].forEach((digit) => press(Number(digit)));
  const begin = (index) => {
    beginStage(game, rules.stages, index);
    wait(state.bannerTicks);
    if (!isDealt) state.dealt = [];
  };

  state.pace = pace;
  if (route) state.route = route;
  begin(rules.stages.findIndex((stage) => stage.wave === wave && (stage.kind === "boss") === isBoss));
  return {
    rules,
    run,
    state,
    game,
    events,
    eventsOf,
    wait,
    press,
    type,
    begin,
    /** Puts an enemy on the field, `units` from the top, falling a unit a tick. */
    put(text, units = 10, more = {}) {
      const enemy = Object.assign(newTarget(state, "enemy", text, 120_000, units * 1000), { breed: "plain" }, more);
      admit(game, enemy, 1000);
      return enemy;
    },
    /** Types what is left of a target. */
    finish(target) {
      while (state.targets.includes(target)) press(digitAt(state.language, target.letters, target.typed));
    },
    /** A wrong key on the lock that is neither a bounce nor next to the right one. */
    slip: () => press(state.lock.code[state.lock.typed] < "6" ? 9 : 2),
    /** Gives a spell, with a power of the test's own so that tuning does not move the test. */
    hold(id, power) {
      learn(game, id);
      return Object.assign(
        state.spells.find((held) => held.id === id),
        power !== undefined && { power },
      );
    },
    cast() {
      state.chargeTicks = rules.season.fullChargeTicks;
      return run.input(CAST);
    },
    acts: (id) => eventsOf("spell").filter(({ spell }) => spell === id),
  };
}
