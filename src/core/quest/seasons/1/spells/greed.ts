import { hasFlyer, launchFlyer } from "../../../arrivals.ts";
import { fallTicksOf, shortWord } from "../../../dealing.ts";
import type { Effect, Game, Spell } from "../../../game.ts";
import { percentOf, ticksToType } from "../../../pace.ts";
import { drawAside, dropPowerUp } from "../../../power-ups.ts";
import { pay } from "../../../scoring.ts";
import type { HeldSpell, QuestTarget } from "../../../state.ts";
import { show, wizard } from "../../../spells/effects.ts";
import { smite } from "../../../spells/smite.ts";

// Greed trades safety for score.

const HASTE_PERCENT_BY_RANK = 3;
const GOLD_PERCENT = 500;
/** Typing for one flyer or power-up, at a power of 100. */
const LURE_TICKS = 900;
const LOOT_TICKS = 2600;

const hasten: Effect = (_, { rank }, { target }) => {
  target.speed = target.baseSpeed = percentOf(target.baseSpeed, 100 + HASTE_PERCENT_BY_RANK * rank);
};

const payMore: Effect = (game, held, { target, digits }) =>
  show(game, held, target, [], pay(game, digits.length, held.power));

const paySeven: Effect = (game, held, { target, digits }) => {
  if (digits === "7") show(game, held, target, [], pay(game, 1, held.power));
};

/** Brings something onto the field after so much typing, as soon as there is a place for it. */
function every(ticks: number, bring: (game: Game, typed: QuestTarget) => QuestTarget | null): Effect {
  return (game, held, { target, digits }) => {
    held.meter = Math.min(ticks * 100, held.meter + ticksToType(game.state, digits.length) * held.power);
    const brought = held.meter === ticks * 100 && bring(game, target);
    if (!brought) return;
    held.meter = 0;
    show(game, held, target, [brought], 1);
  };
}

function callFlyer(game: Game): QuestTarget | null {
  const { state } = game;
  // Only while enemies are still to come, or flyers could call flyers for ever.
  if (state.fight || state.spawned === state.dealt.length || hasFlyer(state)) return null;
  const keys = shortWord(game) + 1;
  return launchFlyer(game, drawAside(game, keys), fallTicksOf(game, "flyer", keys), (state.tick & 1) === 0);
}

function turnToGold(game: Game, held: HeldSpell): void {
  show(game, held, wizard(game), [], pay(game, smite(game, held), GOLD_PERCENT));
}

export const GREED: Spell[] = [
  { id: "greed", school: "greed", power: [30, 60, 100], on: { arrival: hasten, word: payMore } },
  { id: "seven", school: "greed", power: [100, 200, 300], on: { key: paySeven } },
  { id: "lure", school: "greed", power: [100, 170, 240], on: { word: every(LURE_TICKS, callFlyer) } },
  { id: "loot", school: "greed", power: [120, 200, 280], on: { word: every(LOOT_TICKS, dropPowerUp) } },
  { id: "midas", school: "greed", power: [110, 150, 190], on: { cast: turnToGold } },
];
