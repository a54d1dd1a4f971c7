import { digitAt } from "./keypad.ts";
import { keyTypes, type Key } from "./keys.ts";
import type { T9Listener, T9State, Dealt, PowerUp, Target } from "./state.ts";

export function addTarget<State extends T9State>(
  state: State,
  kind: Target["kind"],
  { text, x, speed, book }: Dealt,
  y: number,
  power: PowerUp | null,
  listener?: T9Listener<State>,
): void {
  const letters = text.replace(state.language.unpressed, "");
  const target: Target = {
    id: state.nextId++,
    kind,
    text,
    letters,
    typed: 0,
    mistakes: 0,
    x,
    y,
    speed,
    spawnTick: state.tick,
    lockTick: -1,
    power,
    book,
  };
  state.targets.push(target);
  listener?.({ type: "spawn", target }, state);
}

export function removeTarget(state: T9State, target: Target): void {
  state.targets.splice(state.targets.indexOf(target), 1);
  if (state.lock === target) state.lock = null;
}

export function nextDigit({ language }: T9State, target: Target): number {
  return digitAt(language, target.letters, target.typed);
}

export function isNextKey({ language }: T9State, target: Target, key: Key): boolean {
  return keyTypes(language, key, target.letters, target.typed);
}

/** Power-ups first, then the lowest, then the oldest. A total order, since old engines sort unstably. */
export function byLockPriority(a: Target, b: Target): number {
  return Number(b.kind === "powerUp") - Number(a.kind === "powerUp") || b.y - a.y || a.id - b.id;
}

/** The target that `key` would lock. */
export function targetFor(state: T9State, key: Key): Target | null {
  let best: Target | null = null;
  for (const target of state.targets) {
    if (isNextKey(state, target, key) && (!best || byLockPriority(target, best) < 0)) best = target;
  }
  return best;
}

/** The lock, then the rest in the order in which a shared key would take them. */
export function mostUrgentFirst(state: T9State): Target[] {
  return state.targets
    .slice()
    .sort((a, b) => Number(b === state.lock) - Number(a === state.lock) || byLockPriority(a, b));
}

/** How far a target moves in the next tick. */
export function currentSpeed(state: T9State, target: Target): number {
  return state.halfSpeedTicks > 0 && (target.kind === "enemy" || target.kind === "mote")
    ? target.speed >> 1
    : target.speed;
}
