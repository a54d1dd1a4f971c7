import type { RunSummary } from "./history.ts";
import type { Overview } from "./overview.ts";

/** Adds a run to `overview.speeds`. Its text is read by src/screens/progress/curves.ts. */
export function logSpeed(overview: Overview, { speed, controls, finishedAt, accuracy, isRace }: RunSummary): void {
  if (speed === undefined) return;
  overview.timedRuns = (overview.timedRuns ?? 0) + 1;
  // A ghost's words have been seen before.
  if (!speed || isRace) return;
  const speeds = (overview.speeds ??= {});
  const key = `${controls}/${speed.language}/${speed.kind}`;
  const figures = [finishedAt, speed.wordsPerMinute * 10, (accuracy ?? 0) * 1000];
  speeds[key] = `${speeds[key] ?? ""}${figures.map((figure) => Math.round(figure).toString(36)).join(" ")},`;
}
