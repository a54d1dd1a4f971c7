import { below } from "../engine/random.ts";
import { idsOf } from "../engine/table.ts";
import { codeOf } from "../t9/keypad.ts";
import type { PowerUp } from "../t9/state.ts";
import { destroy, halve } from "./combat.ts";
import { drawWord, fallTicksOf, shortWord, weighted } from "./dealing.ts";
import type { Game } from "./game.ts";
import { percentOf, ticksToType } from "./pace.ts";
import { gainLife } from "./scoring.ts";
import type { Point, QuestTarget } from "./state.ts";
import { enter, halfWidth, newTarget, threats, withinField } from "./targets.ts";

/** A power-up starts no nearer the top than this, so that it is seen to rise. */
const MIN_Y = 60_000;

/** A short word on a first key of its own, so that it takes no key that was meant for an enemy. */
export function drawAside(game: Game, keys: number): string {
  const { luck, targets, language } = game.state;
  return drawWord(game, luck, keys, (word) => targets.some(({ code }) => code[0] === codeOf(language, word)[0]));
}

/** Null in a boss fight, or while there is one already. */
export function dropPowerUp(game: Game, { x, y }: Point): QuestTarget | null {
  const { season, state } = game;
  if (state.fight || state.targets.some(({ power }) => power)) return null;
  const text = drawAside(game, shortWord(game));
  const drop = newTarget(state, "powerUp", text, withinField(season, halfWidth(season, text), x), Math.max(y, MIN_Y));
  drop.power = weighted(state.luck, idsOf(season.dropWeights), Object.values(season.dropWeights));
  enter(game, drop, -Math.ceil(drop.y / fallTicksOf(game, "flyer", drop.code.length)));
  return drop;
}

/** The chance goes by the time that the word took, so that power-ups come as often at every pace. */
export function rollDrop(game: Game, killed: QuestTarget): void {
  const { season, state } = game;
  const chanceTicks =
    killed.breed === "flyer"
      ? percentOf(season.dropTicks, season.flyerDropPercent)
      : ticksToType(state, killed.letters.length);
  if (below(state.luck, season.dropTicks) < percentOf(chanceTicks, state.hardship.dropPercent))
    dropPowerUp(game, killed);
}

export function collect(game: Game, target: QuestTarget, power: PowerUp): void {
  const { season, state, listener } = game;
  state.announcement = power;
  state.announcementTicks = season.announcementTicks;
  if (power === "extraLife") gainLife(game);
  if (power === "halfSpeed") state.halfSpeedTicks = season.effectTicks;
  if (power === "halfLength") {
    state.halfLengthTicks = season.effectTicks;
    for (const enemy of threats(state)) halve(game, enemy);
  }
  listener?.({ type: "pickup", target, power }, state);
  if (power === "screenWipe") for (const enemy of threats(state)) destroy(game, enemy);
}

export function runTimers({ state, listener }: Game): void {
  if (state.announcementTicks > 0 && --state.announcementTicks === 0) state.announcement = null;
  if (state.halfSpeedTicks > 0 && --state.halfSpeedTicks === 0)
    listener?.({ type: "expire", power: "halfSpeed" }, state);
  if (state.halfLengthTicks > 0 && --state.halfLengthTicks === 0)
    listener?.({ type: "expire", power: "halfLength" }, state);
}
