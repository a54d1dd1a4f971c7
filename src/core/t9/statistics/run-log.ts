import type { RunRecord } from "../../engine/record.ts";
import { replay } from "../../engine/replay.ts";
import type { AnyT9Rules } from "../rules.ts";
import type { Stage } from "../stage.ts";
import type { T9Event, T9Listener, T9State } from "../state.ts";

/** An event with the figures that held just after it. Its target is a copy, since the rules go on changing theirs. */
export type Logged<Type extends T9Event["type"] = T9Event["type"]> = Extract<T9Event, { type: Type }> & {
  tick: number;
  stage: Stage;
  lives: number;
  scoreTenths: number;
  multiplierTenths: number;
};

export interface RunLog {
  events: Logged[];
  end: T9State;
}

export function logRun(rules: AnyT9Rules, record: RunRecord, listener?: T9Listener): RunLog {
  const events: Logged[] = [];
  const end = replay(rules, record, (event, state) => {
    const { tick, stage, lives, scoreTenths, multiplierTenths } = state;
    listener?.(event as T9Event, state);
    const logged = Object.assign(event as T9Event, { tick, stage, lives, scoreTenths, multiplierTenths });
    if ("target" in logged && logged.target) logged.target = { ...logged.target };
    events.push(logged);
  });
  return { events, end };
}

export function eventsOf<Type extends T9Event["type"]>(log: RunLog, type: Type): Logged<Type>[] {
  return log.events.filter((event): event is Logged & Logged<Type> => event.type === type);
}

export function countOf<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.reduce((count, item) => count + Number(test(item)), 0);
}

export function sumOf<T>(items: readonly T[], measure: (item: T) => number): number {
  return items.reduce((sum, item) => sum + measure(item), 0);
}

export function largestOf<T>(items: readonly T[], measure: (item: T) => number): number {
  return items.reduce((largest, item) => Math.max(largest, measure(item)), 0);
}

/** The item that `compare` puts highest; the earliest of equals. */
export function topOf<T>(items: readonly T[], compare: (a: T, b: T) => number): T | undefined {
  return items.reduce<T | undefined>(
    (top, item) => (top === undefined || compare(item, top) > 0 ? item : top),
    undefined,
  );
}

export function tally<T>(items: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export function mostCommon<T>(items: readonly T[]): T | null {
  return topOf(Array.from(tally(items)), (a, b) => a[1] - b[1])?.[0] ?? null;
}
