import { hasFlyer, launchFlyer } from "../../../arrivals.ts";
import { fallTicksOf, shortWord } from "../../../dealing.ts";
import type { Game, Spell } from "../../../game.ts";
import { drawAside, dropPowerUp } from "../../../power-ups.ts";
import { every, hasten, payMore, paySeven, turnToGold } from "../../../spells/greed.ts";
import type { QuestTarget } from "../../../state.ts";

// Greed trades safety for score.

/** Typing for one flyer or power-up, at a power of 100. */
const LURE_TICKS = 900;
const LOOT_TICKS = 2600;

function callFlyer(game: Game): QuestTarget | null {
  const { state } = game;
  // Only while enemies are still to come, or flyers could call flyers for ever.
  if (state.fight || state.spawned === state.dealt.length || hasFlyer(state)) return null;
  const keys = shortWord(game) + 1;
  return launchFlyer(game, drawAside(game, keys), fallTicksOf(game, "flyer", keys), (state.tick & 1) === 0);
}

export const GREED: Spell[] = [
  { id: "greed", school: "greed", power: [30, 60, 100], on: { arrival: hasten, word: payMore } },
  { id: "seven", school: "greed", power: [100, 200, 300], on: { key: paySeven } },
  { id: "lure", school: "greed", power: [100, 170, 240], on: { word: every(LURE_TICKS, callFlyer) } },
  { id: "loot", school: "greed", power: [120, 200, 280], on: { word: every(LOOT_TICKS, dropPowerUp) } },
  { id: "midas", school: "greed", power: [110, 150, 190], on: { cast: turnToGold } },
];
