import { newLearner, noteRound, type Learner } from "./learner.ts";
import { isMiss, type PlayedRound, type Round } from "./round.ts";
import { PATROLS } from "./patrols.ts";

export const MISSION_ROUNDS = 10;

export const endsMission = (round: Round): boolean => round.place === MISSION_ROUNDS - 1 || round.endsMission === true;

export interface DayResult {
  hits: number;
  misses: number;
}

/** All that is derived from a child's rounds. */
export interface ReadingProgress {
  learner: Learner;
  days: Map<string, DayResult>;
  /** Finished missions. Each has won a vehicle. */
  missions: number;
  /** The rounds of a mission that was left, unless it was for set work. */
  unfinished: Round[];
  lastMission: Round[];
  /** By the id of set work: all its rounds, and those of the mission that was left. */
  works: Map<string, { rounds: Round[]; unfinished: Round[] }>;
}

export function newProgress(): ReadingProgress {
  return { learner: newLearner(), days: new Map(), missions: 0, unfinished: [], lastMission: [], works: new Map() };
}

function noteResult({ days, learner }: ReadingProgress, round: PlayedRound): void {
  const { hits, misses } = days.get(round.day) ?? { hits: 0, misses: 0 };
  days.set(round.day, { hits: hits + Number(round.result === "hit"), misses: misses + Number(isMiss(round)) });
  noteRound(learner, round, round.day);
}

/**
 * Counts rounds into `progress`, in the order of play whatever order they are given in. Those in another language count
 * only towards vehicles and their own set work.
 */
export function progressAfter(
  progress: ReadingProgress,
  rounds: readonly PlayedRound[],
  isInLanguage: (round: Round) => boolean = () => true,
): ReadingProgress {
  const otherLanguages = { unfinished: [] as Round[] };
  for (const round of rounds.slice().sort((a, b) => a.atMs - b.atMs || (a.id < b.id ? -1 : 1))) {
    const counts = isInLanguage(round);
    if (counts) noteResult(progress, round);
    const { workId } = round;
    if (workId !== undefined && !progress.works.has(workId)) progress.works.set(workId, { rounds: [], unfinished: [] });
    const work = workId === undefined ? undefined : progress.works.get(workId);
    work?.rounds.push(round);
    const owner = work ?? (counts ? progress : otherLanguages);
    const mission = [...owner.unfinished.slice(0, round.place), round];
    const isLast = endsMission(round);
    owner.unfinished = isLast ? [] : mission;
    if (isLast) Object.assign(progress, { missions: progress.missions + 1, lastMission: mission });
  }
  return progress;
}

export function openPatrols(missions: number): number {
  return PATROLS.filter(({ opensAfter }) => opensAfter <= missions).length;
}

/** Where Play leads: the unfinished mission's patrol, one that has just opened, or the next in turn. */
export function nextPatrol(progress: ReadingProgress, unfinished: readonly Round[] = progress.unfinished): number {
  const { missions, lastMission } = progress;
  if (unfinished.length > 0) return unfinished[unfinished.length - 1]!.patrol;
  const open = openPatrols(missions);
  if (open > openPatrols(missions - 1)) return open - 1;
  return ((lastMission[lastMission.length - 1]?.patrol ?? missions) + 1) % open;
}
