import type { PlayedRound } from "../../../core/hunt/round.ts";
import type { Totals } from "../../../core/hunt/totals.ts";
import { t } from "../../../platform/messages.ts";
import { randomId } from "../../../storage/player.ts";
import { ifReadable, type Store } from "../../../storage/store.ts";
import { putSynced } from "../../../storage/synced.ts";
import { stampAfter } from "./decisions.ts";
import { CHILD_PREFIX, roundsPrefix, TOTALS_PREFIX } from "./keys.ts";
import { CHILDREN, ROUNDS } from "./kinds.ts";
import { convertProfiles } from "./profiles.ts";
import type { Child, History, HuntOptions } from "./types.ts";

export const NEW_OPTIONS: HuntOptions = {
  language: null,
  level: null,
  listId: null,
  hasFullMap: false,
  timerSeconds: 20,
  showsCard: null,
  showsPoints: false,
  floorsAtZero: false,
};

export const firstChild = (id = randomId()): Child => ({ id, name: t("Reader"), avatar: 0, options: NEW_OPTIONS });

/** Every stored child, with those that a decision hides. */
export async function readChildren(store: Store): Promise<Child[]> {
  await convertProfiles(store);
  return store.values<Child>(CHILD_PREFIX);
}

/** All that is stored under one id, with what a decision hides. */
export async function readHistory(store: Store, childId: string): Promise<History> {
  const [totals, rounds] = await Promise.all([
    store.get<Totals>(TOTALS_PREFIX + childId),
    store.values<PlayedRound>(roundsPrefix(childId)),
  ]);
  return { totals, rounds };
}

export async function readHistories(store: Store, childIds: readonly string[]): Promise<Map<string, History>> {
  return new Map(await Promise.all(childIds.map(async (id) => [id, await readHistory(store, id)] as const)));
}

export interface ChildChanges {
  name?: string;
  options?: Partial<HuntOptions>;
}

export function changedChild(child: Child, { name = child.name, options }: ChildChanges): Child {
  const { id, avatar } = child;
  return { id, name, avatar, options: { ...child.options, ...options }, changedAtMs: stampAfter(child) };
}

/** Stores only what changed, so that it undoes nothing that another tab has set. */
export function storeChild(store: Store, child: Child, changes: ChildChanges): Promise<void> {
  const key = CHILD_PREFIX + child.id;
  return store.change([key], ([stored], write) => {
    if (stored === undefined || Object.keys(changes).length > 0)
      putSynced(write, CHILDREN, child.id, changedChild(ifReadable<Child>(stored) ?? child, changes));
  });
}

export function storeRound(store: Store, child: Child, round: PlayedRound): Promise<void> {
  return store.change([CHILD_PREFIX + child.id], ([stored], write) => {
    if (stored === undefined) putSynced(write, CHILDREN, child.id, changedChild(child, {}));
    putSynced(write, ROUNDS, `${child.id}/${round.id}`, round);
  });
}
