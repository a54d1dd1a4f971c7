import type { Speed } from "../../core/engine/mode-rules.ts";
import type { Controls } from "../../core/engine/record.ts";
import { DAY_MS } from "../../protocol/days.ts";
import type { RunSummary } from "../../storage/history.ts";
import { summaryKey } from "../../storage/keys.ts";
import type { Overview } from "../../storage/overview.ts";
import type { Store } from "../../storage/store.ts";

export interface TimedRun {
  finishedAt: number;
  wordsPerMinute: number;
  /** From 0 to 100. */
  accuracy: number;
}

/** Controls and a language, as "letters/en". Speeds are compared only within one. */
export type TypingWay = string;

export const partsOf = (way: string): [Controls, language: string, kind?: Speed["kind"]] =>
  way.split("/") as [Controls, string];

function readEntry(entry: string): TimedRun {
  const [at, tenths, thousandths] = entry.split(" ");
  return {
    finishedAt: parseInt(at!, 36),
    wordsPerMinute: parseInt(tenths!, 36) / 10,
    accuracy: parseInt(thousandths!, 36) / 10,
  };
}

/** Oldest first. */
export function timedRuns({ speeds }: Overview, way: TypingWay, kind: Speed["kind"]): TimedRun[] {
  const entries = (speeds?.[`${way}/${kind}`] ?? "").split(",").slice(0, -1);
  return entries.map(readEntry).sort((a, b) => a.finishedAt - b.finishedAt);
}

/** Those that the player has used, the one of their latest run first. */
export function typingWays({ speeds = {} }: Overview): TypingWay[] {
  // Times in base 36 are of one length, so the text that sorts last is the latest.
  const latest = (key: string): string => speeds[key]!.split(",").reduce((a, b) => (a > b ? a : b));
  const keys = Object.keys(speeds).map((key) => ({ way: partsOf(key).slice(0, 2).join("/"), latest: latest(key) }));
  return Array.from(new Set(keys.sort((a, b) => (a.latest < b.latest ? 1 : -1)).map(({ way }) => way)));
}

export const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

export function median(values: number[]): number {
  const sorted = values.slice().sort((a, b) => a - b);
  return (sorted[sorted.length >> 1]! + sorted[(sorted.length - 1) >> 1]!) / 2;
}

/** More than a small screen could show apart. */
const MAX_POINTS = 90;

/** The mean of each day's runs, or over a long time of several days'. The runs of a first day stand each alone. */
export function averaged(runs: TimedRun[]): TimedRun[] {
  const spanMs = runs[runs.length - 1]!.finishedAt - runs[0]!.finishedAt;
  const stepMs = spanMs < DAY_MS ? Math.max(1, spanMs / MAX_POINTS) : DAY_MS * Math.ceil(spanMs / DAY_MS / MAX_POINTS);
  const zoneMs = new Date().getTimezoneOffset() * 60_000;
  const groups = new Map<number, TimedRun[]>();
  for (const run of runs) {
    const step = Math.floor((run.finishedAt - zoneMs) / stepMs);
    if (!groups.has(step)) groups.set(step, []);
    groups.get(step)!.push(run);
  }
  return Array.from(groups.values(), (group) => ({
    finishedAt: group[group.length - 1]!.finishedAt,
    wordsPerMinute: mean(group.map((run) => run.wordsPerMinute)),
    accuracy: mean(group.map((run) => run.accuracy)),
  }));
}

/** A summary's key begins with its time. */
export async function summaryOf(store: Store, { finishedAt }: TimedRun): Promise<RunSummary | undefined> {
  return (await store.values<RunSummary>(summaryKey({ finishedAt, runId: "" })))[0];
}
