import { ifReadable, type Store, type Writer } from "../../../storage/store.ts";
import { readHistory } from "./children.ts";
import { erasesChild, erasesList, erasesRound, erasesTotals, isNewer } from "./decisions.ts";
import {
  CHILD_PREFIX,
  CLIP_PREFIX,
  DEADLINE_PREFIX,
  DECISION_PREFIX,
  DEVICE_KEY,
  LIST_PREFIX,
  roundsPrefix,
  TOTALS_PREFIX,
} from "./keys.ts";
import type { Deadline, Decision, DeviceOptions, WordList } from "./types.ts";

export const UNDO_MS = 7 * 24 * 60 * 60 * 1000;

/**
 * Starts the week after which what a decision hides is erased. Call it when the decision, or something that it hides,
 * arrives on this device: each device counts its own week, so that nothing is erased with no chance to undo it.
 */
export function scheduleErasure(write: Writer, { id, kind, isUndone }: Decision): void {
  if (kind === "merge" || isUndone) write.remove(DEADLINE_PREFIX + id);
  else write.put(DEADLINE_PREFIX + id, { id, atMs: Date.now() + UNDO_MS } satisfies Deadline);
}

export function storeDecision(store: Store, decision: Decision): Promise<void> {
  const key = DECISION_PREFIX + decision.id;
  return store.change([key], ([stored], write) => {
    if (!isNewer(decision, ifReadable<Decision>(stored) ?? {})) return;
    write.put(key, decision);
    scheduleErasure(write, decision);
  });
}

async function keysHiddenBy(store: Store, decision: Decision): Promise<{ played: string[]; others: string[] }> {
  const [played, others]: [string[], string[]] = [[], []];
  const lists = await store.values<WordList>(LIST_PREFIX);
  for (const id of decision.subjects) {
    const { totals, rounds } = await readHistory(store, id);
    for (const round of rounds) if (erasesRound(decision, id, round)) played.push(roundsPrefix(id) + round.id);
    if (totals && erasesTotals(decision, id)) played.push(TOTALS_PREFIX + id);
    if (erasesChild(decision, id)) others.push(CHILD_PREFIX + id);
    if (!erasesList(decision, id)) continue;
    others.push(LIST_PREFIX + id);
    for (const word of lists.find((list) => list.id === id)?.words ?? [])
      if (!lists.some((list) => list.id !== id && list.words.includes(word))) others.push(CLIP_PREFIX + word);
  }
  return { played, others };
}

/** Erases for good what has been hidden for a week. The decisions stay, and name only ids. */
export async function eraseOverdue(store: Store): Promise<void> {
  const isOverdue = (deadline?: Deadline): boolean => deadline !== undefined && deadline.atMs <= Date.now();
  for (const { id } of (await store.values<Deadline>(DEADLINE_PREFIX)).filter(isOverdue)) {
    const decision = await store.get<Decision>(DECISION_PREFIX + id);
    if (!decision) continue;
    const { played, others } = await keysHiddenBy(store, decision);
    await store.change([DEADLINE_PREFIX + id, DEVICE_KEY], ([deadline, device], write) => {
      // Another tab may have undone it meanwhile.
      if (!isOverdue(ifReadable<Deadline>(deadline))) return;
      for (const key of [...played, ...others, DEADLINE_PREFIX + id]) write.remove(key);
      if (played.length > 0) write.put(DEVICE_KEY, { ...ifReadable<DeviceOptions>(device), hasErasedRounds: true });
    });
  }
}
