import { mean, median } from "./curves.ts";

export const LEAST_SPRINTS = 5;
const RECENT_SPRINTS = 20;
const MOST_SPRINTS = 200;
// Normal scores for each claim, whose chances of being false add up to under 5% at any scatter: 4.85% and 0.1%, or with
// the long look 4.3%, 0.1%, and 0.3% either way. People seldom lose speed, so saying that they have takes more.
const ONLY_SCORES = { faster: 1.66, slower: 3.1 };
const RECENT_SCORES = { faster: 1.72, slower: 3.1 };
const LONG_SCORES = { faster: 3, slower: 3 };
/** Over very many Sprints, a change that nobody would notice can be beyond chance. */
const LEAST_CHANGE = 0.05;
/** A Sprint this far under its neighbours was given up, and says nothing of speed. */
const GIVEN_UP_SHARE = 0.5;

export interface Trend {
  change: "faster" | "slower" | "none";
  /** How many of the latest Sprints it speaks of. */
  sprints: number;
  /** The two ends of the line that fits them, in words a minute. */
  from: number;
  to: number;
}

/** Student's t for a normal score, by the first terms of its Cornish-Fisher series. */
function studentScore(z: number, freedom: number): number {
  const square = z * z;
  const terms = [
    (square + 1) / 4,
    ((5 * square + 16) * square + 3) / 96,
    (((3 * square + 19) * square + 17) * square - 15) / 384,
  ];
  return z * (1 + terms.reduceRight((sum, term) => (sum + term) / freedom, 0));
}

/** Fits a line, and asks whether its slope is beyond what the scatter around it would give by chance. */
function fit(speeds: number[], scores: typeof RECENT_SCORES): Trend {
  const sprints = speeds.length;
  const average = mean(speeds);
  const middle = (sprints - 1) / 2;
  const spread = mean(speeds.map((_, index) => (index - middle) * (index - middle)));
  const slope = mean(speeds.map((speed, index) => (index - middle) * (speed - average))) / spread;
  const misses = speeds.map((speed, index) => speed - average - slope * (index - middle));
  const slopeError = Math.sqrt(mean(misses.map((miss) => miss * miss)) / spread / (sprints - 2));
  const [from, to] = [Math.max(0, average - slope * middle), Math.max(0, average + slope * middle)];
  const change = slope > 0 ? "faster" : "slower";
  const isClear =
    Math.abs(slope) > studentScore(scores[change], sprints - 2) * slopeError &&
    Math.abs(to - from) >= Math.max(1, LEAST_CHANGE * average);
  return { change: isClear ? change : "none", sprints, from, to };
}

/** `speeds` are of Sprints typed in one way, oldest first. Null while they are too few to tell. */
export function trendOf(speeds: number[]): Trend | null {
  const kept = speeds
    .slice(-MOST_SPRINTS)
    .filter((speed, index, all) => speed >= GIVEN_UP_SHARE * median(all.slice(Math.max(0, index - 2), index + 3)));
  if (kept.length < LEAST_SPRINTS) return null;
  if (kept.length < 1.5 * RECENT_SPRINTS) return fit(kept.slice(-RECENT_SPRINTS), ONLY_SCORES);
  const [recent, long] = [fit(kept.slice(-RECENT_SPRINTS), RECENT_SCORES), fit(kept, LONG_SCORES)];
  return recent.change === "none" && long.change !== "none" ? long : recent;
}
