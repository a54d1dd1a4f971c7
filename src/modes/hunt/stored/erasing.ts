import { ifReadable, type Store, type Writer } from "../../../storage/store.ts";
import { putSynced, removeSynced } from "../../../storage/synced.ts";
import { readHistory } from "./children.ts";
import { scheduleErasure } from "./deadlines.ts";
import { erasesChild, erasesList, erasesRound, erasesTotals, isNewer } from "./decisions.ts";
import { CLIP_PREFIX, DEADLINE_PREFIX, DECISION_PREFIX, LIST_PREFIX } from "./keys.ts";
import { CHILDREN, DECISIONS, LISTS, ROUNDS, TOTALS } from "./kinds.ts";
import type { Deadline, Decision, WordList } from "./types.ts";

export function storeDecision(store: Store, decision: Decision): Promise<void> {
  const key = DECISION_PREFIX + decision.id;
  return store.change([key], ([stored], write) => {
    if (!isNewer(decision, ifReadable<Decision>(stored) ?? {})) return;
    putSynced(write, DECISIONS, decision.id, decision);
    scheduleErasure(write, decision);
  });
}

/** Resolves with the way to erase, here and in the account, what a decision hides. */
async function erasureOf(store: Store, decision: Decision): Promise<(write: Writer) => void> {
  const lists = await store.values<WordList>(LIST_PREFIX);
  const histories = await Promise.all(decision.subjects.map((id) => readHistory(store, id)));
  return (write) =>
    decision.subjects.forEach((id, index) => {
      const { totals, rounds } = histories[index]!;
      for (const round of rounds)
        if (erasesRound(decision, id, round)) removeSynced(write, ROUNDS, `${id}/${round.id}`);
      if (totals && erasesTotals(decision, id)) removeSynced(write, TOTALS, id);
      if (erasesChild(decision, id)) removeSynced(write, CHILDREN, id);
      if (!erasesList(decision, id)) return;
      removeSynced(write, LISTS, id);
      for (const word of lists.find((list) => list.id === id)?.words ?? [])
        if (!lists.some((list) => list.id !== id && list.words.includes(word))) write.remove(CLIP_PREFIX + word);
    });
}

/** Erases for good what has been hidden for a week. The decisions stay, and name only ids. */
export async function eraseOverdue(store: Store): Promise<void> {
  const isOverdue = (deadline?: Deadline): boolean => deadline !== undefined && deadline.atMs <= Date.now();
  for (const { id } of (await store.values<Deadline>(DEADLINE_PREFIX)).filter(isOverdue)) {
    const decision = await store.get<Decision>(DECISION_PREFIX + id);
    if (!decision) continue;
    const erase = await erasureOf(store, decision);
    await store.change([DEADLINE_PREFIX + id], ([deadline], write) => {
      // Another tab may have undone it meanwhile.
      if (!isOverdue(ifReadable<Deadline>(deadline))) return;
      erase(write);
      write.remove(DEADLINE_PREFIX + id);
    });
  }
}
