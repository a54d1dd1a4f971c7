import type { Choices, Route } from "../../../app/route.ts";
import type { Classwork } from "../../../modes/classwork.ts";
import { CLASSWORKS } from "../../../modes/classworks.ts";
import { CLASS_LIMITS, FIRST_GAMES } from "../../../protocol/class-limits.ts";
import { daysAfter } from "../../../protocol/class-progress.ts";
import type { Assignment, PupilWork } from "../../../protocol/classes.ts";

// What a pupil may open. It is a list of what is allowed, so a screen that is added later is closed until it is named.

const OWN_SCREENS = [
  "menu",
  "class",
  "result",
  "history",
  "history/run",
  "statistics",
  "progress",
  "progress/certificate",
  "settings",
  "settings/language",
  "privacy",
  "credits",
  "account/backup",
];

/** The work whose first day has come, unless its own is long past. */
export function workOn({ work }: Assignment, today: string): PupilWork[] {
  return work.filter(({ fromDay, dueDay }) => fromDay <= today && today <= daysAfter(dueDay, CLASS_LIMITS.pastDays));
}

export function offeredGames(assignment: Assignment, today: string): Classwork[] {
  const { games } = assignment.class;
  // Minutes of anything need something to play.
  const needsGames = games.length === 0 && workOn(assignment, today).some(({ kind }) => kind === "minutes");
  const ids: string[] = needsGames ? FIRST_GAMES : games;
  return CLASSWORKS.filter(({ id, isAlwaysOffered }) => isAlwaysOffered ?? ids.includes(id));
}

export const classworkFor = (kind: PupilWork["kind"]): Classwork | undefined =>
  CLASSWORKS.find(({ kinds }) => kinds?.[kind]);

export function mayPupilOpen(assignment: Assignment, today: string, route: Route): boolean {
  const { to, mode, slot, from } = route as Choices;
  if (OWN_SCREENS.includes(to!) || (to === "replay" && from === "history")) return true;
  const [subject] = to!.split("/");
  const modeId = subject === "play" ? mode : subject === "run" ? slot : subject;
  const classwork = CLASSWORKS.find(({ id }) => id === modeId);
  if (!classwork) return false;
  const isOffered = offeredGames(assignment, today).includes(classwork);
  const kindsSet = workOn(assignment, today)
    .map(({ kind }) => kind)
    .filter((kind) => classwork.kinds?.[kind]);
  return classwork.opens?.(route as Route & Choices, { isOffered, kindsSet }) ?? (isOffered || kindsSet.length > 0);
}
