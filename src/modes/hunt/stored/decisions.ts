import type { PlayedRound } from "../../../core/hunt/round.ts";
import { addTotals } from "../../../core/hunt/totals.ts";
import type { Child, Decision, History, Stamped, WordList } from "./types.ts";

// What a parent's decisions make of the stored children, rounds and lists. The order of the records never matters,
// so two devices that hold the same records show the same family.

/** The stamp for a change, which is later than the last one even if the clock has been set back. */
export const stampAfter = (last?: Stamped): number => Math.max(Date.now(), (last?.changedAtMs ?? 0) + 1);

const contentOf = (record: Stamped): string => JSON.stringify({ ...record, version: undefined });

/** Decides between two copies of one child, list or decision. Every device breaks a tie alike, unless neither has a time. */
export function isNewer(theirs: Stamped, ours: Stamped): boolean {
  const [theirMs, ourMs] = [theirs.changedAtMs ?? 0, ours.changedAtMs ?? 0];
  return theirMs > ourMs || (theirMs === ourMs && ourMs > 0 && contentOf(theirs) > contentOf(ours));
}

const covers = (decision: Decision, kind: Decision["kind"], id: string): boolean =>
  !decision.isUndone && decision.kind === kind && decision.subjects.includes(id);

export const erasesChild = (decision: Decision, childId: string): boolean => covers(decision, "removal", childId);
export const erasesList = (decision: Decision, listId: string): boolean => covers(decision, "listDeletion", listId);
export const erasesTotals = (decision: Decision, childId: string): boolean =>
  erasesChild(decision, childId) || covers(decision, "reset", childId);
export const erasesRound = (decision: Decision, childId: string, { atMs }: PlayedRound): boolean =>
  erasesChild(decision, childId) || (covers(decision, "reset", childId) && atMs <= decision.atMs);

/** A child as the screens show one. */
export interface ShownChild extends Child {
  /** The ids under which their rounds are stored: their own, then those of the children merged into them. */
  memberIds: string[];
}

/** Gives the id under which a child is shown. Of merges that contradict each other, the newest holds. */
function mergeTargets(children: Child[], decisions: readonly Decision[]): (childId: string) => string {
  const targets = new Map<string, string>();
  const shownAs = (id: string): string => (targets.has(id) ? shownAs(targets.get(id)!) : id);
  const merges = decisions
    .filter(({ kind, isUndone }) => kind === "merge" && !isUndone)
    .filter(({ subjects }) => subjects.every((subject) => children.some(({ id }) => id === subject)))
    .sort((a, b) => b.atMs - a.atMs || (a.id < b.id ? -1 : 1));
  for (const { subjects } of merges) {
    const [from, into] = subjects as [string, string];
    if (!targets.has(from) && shownAs(into) !== from) targets.set(from, into);
  }
  return shownAs;
}

export const unusedAvatar = (children: readonly Child[]): number =>
  children.reduce((next, { avatar }) => Math.max(next, avatar + 1), 0);

/** In the order in which they were added, each with a creature of their own. */
export function shownChildren(stored: readonly Child[], decisions: readonly Decision[]): ShownChild[] {
  const kept = stored
    .filter(({ id }) => !decisions.some((decision) => erasesChild(decision, id)))
    .sort((a, b) => a.avatar - b.avatar || (a.id < b.id ? -1 : 1));
  const shownAs = mergeTargets(kept, decisions);
  let spareAvatar = unusedAvatar(stored);
  return kept
    .filter(({ id }) => shownAs(id) === id)
    .map((child, index, all) => ({
      ...child,
      // Two tabs or devices may each have given out the same creature.
      avatar: all[index - 1]?.avatar === child.avatar ? spareAvatar++ : child.avatar,
      memberIds: [child.id, ...kept.map(({ id }) => id).filter((id) => id !== child.id && shownAs(id) === child.id)],
    }));
}

export const shownLists = (stored: readonly WordList[], decisions: readonly Decision[]): WordList[] =>
  stored.filter(({ id }) => !decisions.some((decision) => erasesList(decision, id)));

/** What counts of all that is stored under a child's `memberIds`. */
export function shownHistory(
  { memberIds }: ShownChild,
  stored: ReadonlyMap<string, History>,
  decisions: readonly Decision[],
): History {
  const shown: History = { totals: undefined, rounds: [] };
  for (const id of memberIds) {
    const { totals, rounds = [] } = stored.get(id) ?? {};
    const erasures = decisions.filter((decision) => erasesTotals(decision, id));
    if (totals && erasures.length === 0) shown.totals = shown.totals ? addTotals(shown.totals, totals) : totals;
    shown.rounds = shown.rounds.concat(
      rounds.filter((round) => !erasures.some((each) => erasesRound(each, id, round))),
    );
  }
  return shown;
}

export const roundCount = ({ totals, rounds }: History): number => (totals?.learner.rounds ?? 0) + rounds.length;
