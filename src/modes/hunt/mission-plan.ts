import { TICK_MS } from "../../core/engine/record.ts";
import type { MissionPlan } from "../../core/hunt/plan.ts";
import { nextPatrol, openPatrols } from "../../core/hunt/progress.ts";
import { workTally, type WordWork, type WorkTally } from "../../core/hunt/work.ts";
import { localDay } from "../../storage/calendar.ts";
import type { Family } from "./family.ts";

/** What a mission's address asks for. */
export interface MissionChoices {
  patrol?: string;
  /** "spell" for spelling alone, whatever the child's usual missions. */
  only?: string;
  /** The id of set work. */
  work?: string;
}

/** How far the current child has come with set work. */
export function tallyOf({ progress }: Family, { id, list }: WordWork): WorkTally {
  return workTally(list.words, progress.value.works.get(id)?.rounds ?? []);
}

export function isWorkDone(family: Family, work: WordWork): boolean {
  const { done, total } = tallyOf(family, work);
  return done === total;
}

/** The current child's next mission, which goes on with an unfinished one if there is one. */
export function planFor(
  family: Family,
  { patrol, only }: MissionChoices,
  work: WordWork | undefined,
  language: string,
): MissionPlan {
  const { options } = family.current.value;
  const progress = language === family.language.value ? family.progress.value : family.progressIn(language);
  const list = work?.list ?? family.list.value;
  const { rounds = [], unfinished = [] } = work
    ? (progress.works.get(work.id) ?? {})
    : { unfinished: progress.unfinished };
  const isOpen = /^\d$/.test(patrol ?? "") && Number(patrol) < openPatrols(progress.missions);
  return {
    patrol: isOpen ? Number(patrol) : nextPatrol(progress, unfinished),
    mix: work?.activity ?? (only === "spell" ? only : (options.mix ?? "mixed")),
    words: list?.words ?? options.level,
    listId: list?.id,
    work: work && { id: work.id, rounds },
    hasFullMap: options.hasFullMap,
    // A teacher wants to know which words a pupil can read, and a card would hide that.
    offersHelp: !work && options.showsCard === null,
    alwaysHelps: options.showsCard === true,
    timerTicks: Math.round((options.timerSeconds * 1000) / TICK_MS),
    floorsAtZero: options.floorsAtZero || !options.showsPoints,
    day: localDay(Date.now()),
    learner: progress.learner,
    rounds: unfinished,
  };
}
