import { joinTotals, type Totals } from "../../core/hunt/totals.ts";
import type { OwnData } from "../../storage/own-data.ts";
import { ifReadable, type Writer } from "../../storage/store.ts";
import { putSynced } from "../../storage/synced.ts";
import { readChildren, readHistory } from "./stored/children.ts";
import { erasesChild, erasesList, erasesRound, erasesTotals, isNewer, unusedAvatar } from "./stored/decisions.ts";
import { scheduleErasure } from "./stored/deadlines.ts";
import { eraseOverdue } from "./stored/erasing.ts";
import { checkHuntExport, PART_VERSION, type HuntExport } from "./stored/file.ts";
import {
  CHILD_PREFIX,
  DEADLINE_PREFIX,
  DECISION_PREFIX,
  LIST_PREFIX,
  roundsPrefix,
  TOTALS_PREFIX,
} from "./stored/keys.ts";
import { CHILDREN, DECISIONS, LISTS, ROUNDS, TOTALS } from "./stored/kinds.ts";
import { childOf } from "./stored/profiles.ts";
import type { Child, Decision, Stamped, WordList } from "./stored/types.ts";
import { t } from "../../platform/messages.ts";

type Part = Required<HuntExport>;

/** What the device had before an import. `stored` is what it has under the file's keys. */
interface Device {
  children: Child[];
  decisions: Decision[];
  stored: Map<string, unknown>;
}

/** A child who arrives with the creature of one who is here gets another, so that the one here keeps theirs. */
function withOwnAvatar(child: Child, others: Child[], arriving: Child[]): Child {
  if (!others.some(({ id, avatar }) => avatar === child.avatar && id !== child.id)) return child;
  return { ...child, avatar: unusedAvatar([...others, ...arriving]), changedAtMs: (child.changedAtMs ?? 0) + 1 };
}

function mergePart(part: Part, { stored, ...device }: Device, write: Writer): string {
  const putIfNewer = (kind: typeof LISTS, value: Stamped & { id: string }): "added" | "replaced" | "kept" => {
    const key = kind.prefix + value.id;
    const ours = stored.get(key) as Stamped | undefined;
    if (ours !== undefined && !isNewer(value, ours)) return "kept";
    stored.set(key, value);
    putSynced(write, kind, value.id, value);
    return ours === undefined ? "added" : "replaced";
  };

  const arrived = part.decisions.filter((each) => putIfNewer(DECISIONS, each) !== "kept");
  for (const decision of arrived) scheduleErasure(write, decision);
  const decisions = [...device.decisions.filter(({ id }) => !arrived.some((each) => each.id === id)), ...arrived];

  const added = { children: 0, rounds: 0, lists: 0 };
  const hiding = new Set<Decision>();
  const count = (what: keyof typeof added, hides: (decision: Decision) => boolean, number = 1): void => {
    const erasures = decisions.filter(hides);
    if (erasures.length === 0) added[what] += number;
    for (const decision of erasures) hiding.add(decision);
  };

  const children = device.children.slice();
  for (const { rounds, ...exported } of part.children) {
    const { id } = exported;
    const isHere = stored.get(CHILD_PREFIX + id) !== undefined;
    const child = isHere ? exported : withOwnAvatar(exported, children, part.children);
    children.push(child);
    if (putIfNewer(CHILDREN, child) === "added") count("children", (each) => erasesChild(each, id));
    for (const round of rounds) {
      const key = roundsPrefix(id) + round.id;
      if (stored.get(key) !== undefined) continue;
      stored.set(key, round);
      putSynced(write, ROUNDS, `${id}/${round.id}`, round);
      count("rounds", (each) => erasesRound(each, id, round));
    }
  }
  for (const profile of part.profiles) {
    const here = ifReadable<Totals>(stored.get(TOTALS_PREFIX + profile.id));
    const totals = joinTotals(here ?? profile, profile);
    const gained = totals.learner.rounds - (here?.learner.rounds ?? 0);
    putSynced(write, TOTALS, profile.id, totals);
    if (!here || gained > 0) count("rounds", (each) => erasesTotals(each, profile.id), gained);
  }
  for (const list of part.lists)
    if (putIfNewer(LISTS, list) === "added") count("lists", (each) => erasesList(each, list.id));
  hiding.forEach((decision) => stored.get(DEADLINE_PREFIX + decision.id) ?? scheduleErasure(write, decision));

  const summary = t("Word Hunt: added {children}, {rounds} and {lists}.", {
    children: t("{count} child|{count} children", { count: added.children }),
    rounds: t("{count} round|{count} rounds", { count: added.rounds }),
    lists: t("{count} own list|{count} own lists", { count: added.lists }),
  });
  const hasErasure = hiding.size > 0 || arrived.some(({ kind, isUndone }) => kind !== "merge" && !isUndone);
  return hasErasure
    ? `${summary} ${t("What a parent has erased stays hidden. For a week, Undo under Parents brings back what this device has of it.")}`
    : summary;
}

export const ownData: OwnData = {
  async export(store): Promise<HuntExport> {
    await eraseOverdue(store);
    const [lists, decisions] = [
      await store.values<WordList>(LIST_PREFIX),
      await store.values<Decision>(DECISION_PREFIX),
    ];
    const part: Part = { version: PART_VERSION, profiles: [], children: [], lists, decisions };
    for (const child of await readChildren(store)) {
      const { totals, rounds } = await readHistory(store, child.id);
      part.children.push({ ...child, rounds });
      if (!totals) continue;
      const { learner, missions, days, unfinished } = totals;
      part.profiles.push({ ...child, learner, missions, days, unfinished });
    }
    return part;
  },

  async check(unchecked, store) {
    const { profiles, lists, children: exported = [], decisions = [] } = checkHuntExport(unchecked);
    const older = profiles.filter(({ id }) => !exported.some((child) => child.id === id));
    const children = [...exported, ...older.map((profile) => ({ ...childOf(profile), rounds: [] }))];
    const part: Part = { version: PART_VERSION, profiles, lists, children, decisions };
    await eraseOverdue(store);
    const device = { children: await readChildren(store), decisions: await store.values<Decision>(DECISION_PREFIX) };

    const keys = lists.map(({ id }) => LIST_PREFIX + id);
    for (const { id } of [...decisions, ...device.decisions]) keys.push(DECISION_PREFIX + id, DEADLINE_PREFIX + id);
    for (const { id, rounds } of children) {
      keys.push(CHILD_PREFIX + id, TOTALS_PREFIX + id);
      for (const round of rounds) keys.push(roundsPrefix(id) + round.id);
    }
    const isEmpty = children.length + lists.length + decisions.length === 0;
    return { keys, merge: (stored, write) => (isEmpty ? undefined : mergePart(part, { ...device, stored }, write)) };
  },
};
