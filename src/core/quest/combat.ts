import { removeTarget } from "../t9/targets.ts";
import type { Game } from "./game.ts";
import { trigger } from "./hooks.ts";
import { keysOf } from "./lexicon.ts";
import { percentOf, ticksToType } from "./pace.ts";
import { pay, payBonus } from "./scoring.ts";
import type { QuestState, QuestTarget } from "./state.ts";
import { enter, halfWidth, isThreat, newTarget, twinsOf, untypedLetters, withinField } from "./targets.ts";

/** A slip costs a moment and a few keys' time. */
const LUNGE_TICKS = 9;
const LUNGE_KEYS = 3;
/** A lunge alone never lands anything. */
const LUNGE_LIMIT_PERCENT = 90;

/** Fire leaves the next key, so that a word never vanishes under the finger that is reaching for it. */
export function burnableKeys({ letters, typed, breed }: QuestTarget): number {
  return breed === "knight" ? 0 : Math.max(0, letters.length - typed - 1);
}

/** Whether a spell can kill it outright. */
export function isMortal({ kind, breed }: QuestTarget): boolean {
  return kind !== "sentence" && breed !== "knight";
}

/** Takes letters off the end of a word, and pays for them as if typed. Gives how many. */
export function burn(game: Game, target: QuestTarget, keys: number): number {
  const burnt = Math.min(keys, burnableKeys(target));
  target.letters = target.letters.slice(0, target.letters.length - burnt);
  pay(game, burnt);
  return burnt;
}

export function halve(game: Game, enemy: QuestTarget): void {
  burn(game, enemy, enemy.letters.length >> 1);
}

/** Puts an enemy on the field, and lets Half length and the spells meet it. */
export function admit(game: Game, enemy: QuestTarget, speed: number): void {
  enter(game, enemy, speed);
  if (!isThreat(enemy)) return;
  if (game.state.halfLengthTicks > 0 && enemy.kind === "enemy") halve(game, enemy);
  trigger(game, "arrival", enemy);
}

function releaseHeirs(game: Game, parent: QuestTarget): void {
  const { season, state } = game;
  if (parent.heirs.length === 0) return;
  // A champion's words lie one under another.
  const heirs = parent.breed === "champion" ? parent.heirs.slice(0, 1) : parent.heirs;
  const spread = heirs.length > 1 ? halfWidth(season, heirs[0]!) : 0;
  const middle = withinField(season, spread + halfWidth(season, heirs[0]!), parent.x);
  // They are thrown back a little, for the time that it takes to read them.
  const y = Math.max(0, parent.y - parent.baseSpeed * ticksToType(state, 1));
  heirs.forEach((text, index) => {
    const heir = newTarget(state, "enemy", text, index === 0 ? middle - spread : middle + spread, y);
    heir.breed = parent.breed;
    heir.parentId = parent.id;
    heir.heirs = parent.heirs.slice(heirs.length);
    admit(game, heir, parent.baseSpeed);
  });
}

/** Its keys with its heirs'. */
export function keysLeft({ language }: QuestState, { letters, typed, heirs }: QuestTarget): number {
  return letters.length - typed + keysOf(language, heirs.join(""));
}

/** Kills an enemy that was not typed, with its heirs and twins, and pays for them. */
export function destroy(game: Game, enemy: QuestTarget): void {
  const { state, listener } = game;
  if (!state.targets.includes(enemy)) return;
  for (const target of [enemy, ...twinsOf(state, enemy)]) {
    if (target === state.lock) state.spareLetters = untypedLetters(state, target);
    pay(game, keysLeft(state, target));
    removeTarget(state, target);
    listener?.({ type: "kill", target, isWiped: true }, state);
  }
}

/** What follows from an enemy's word being typed. */
export function afterKill(game: Game, enemy: QuestTarget): void {
  const { season, state, listener } = game;
  if (enemy.breed === "flyer") payBonus(game, "flyer", enemy, enemy.code.length, season.flyerBonusPercent);
  const twins = twinsOf(state, enemy);
  if (twins.length === 0) return releaseHeirs(game, enemy);
  for (const twin of twins) {
    removeTarget(state, twin);
    listener?.({ type: "kill", target: twin, isWiped: true }, state);
  }
  payBonus(game, "twins", enemy, twins.length * enemy.code.length, season.twinsBonusPercent);
  for (const fallen of [enemy, ...twins]) releaseHeirs(game, fallen);
}

export function freeze({ state }: Game, ticks: number): void {
  state.freezeTicks += ticks;
  for (const target of state.targets) if (isThreat(target)) target.speed = 0;
}

/** Turns the field and the wave's clock back. Each keeps a share of its height, so that none pile up at the top. */
export function pushBack({ state }: Game, ticks: number): void {
  state.clockTicks -= ticks;
  for (const target of state.targets)
    if (isThreat(target)) target.y = Math.max(target.y >> 2, target.y - target.baseSpeed * ticks);
}

/** Moves one target by that many ticks of its fall; back up, if they are negative. */
export function shove({ season, state, listener }: Game, target: QuestTarget, ticks: number): void {
  const lowest = Math.max(target.y, percentOf(season.fallDistance, LUNGE_LIMIT_PERCENT));
  const distance = Math.max(0, Math.min(lowest, target.y + target.baseSpeed * ticks)) - target.y;
  target.y += distance;
  listener?.({ type: "lunge", target, distance }, state);
}

export function lunge(game: Game, target: QuestTarget): void {
  shove(game, target, LUNGE_TICKS + ticksToType(game.state, LUNGE_KEYS));
}
