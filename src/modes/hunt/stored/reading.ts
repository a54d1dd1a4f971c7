import type { App } from "../../../app/app.ts";
import { logged } from "../../../platform/failures.ts";
import { ifReadable, type Store } from "../../../storage/store.ts";
import type { Draft } from "../lists/draft.ts";
import { firstChild, readChildren, readHistories } from "./children.ts";
import { erasesChild, shownChildren } from "./decisions.ts";
import { eraseOverdue } from "./erasing.ts";
import { CURRENT_KEY, DECISION_PREFIX, DEVICE_KEY, DRAFT_KEY, LIST_PREFIX, SHARING_KEY } from "./keys.ts";
import type { Child, Decision, DeviceOptions, History, Sharing, WordList } from "./types.ts";

/** One person's Word Hunt as it is stored. Only the current child's histories are read. */
export interface StoredFamily {
  children: Child[];
  lists: WordList[];
  decisions: Decision[];
  currentId: string;
  histories: Map<string, History>;
  draft: Draft | undefined;
  device: DeviceOptions;
  isShared: boolean;
}

/** On a new device this settles the first child's id, so that two tabs play as one child. */
export function lastChosenId(store: Store, newId: string): Promise<string> {
  return store.change([CURRENT_KEY], ([stored], write) => {
    const id = ifReadable<{ id: string }>(stored)?.id ?? newId;
    if (stored === undefined) write.put(CURRENT_KEY, { id });
    return id;
  });
}

export async function readFamily({ store, people }: App, chosenId: string): Promise<StoredFamily> {
  await eraseOverdue(store).catch(logged("erase what was hidden a week ago"));
  const [children, lists, decisions, [sharing, draft], device = {}] = await Promise.all([
    readChildren(store),
    store.values<WordList>(LIST_PREFIX),
    store.values<Decision>(DECISION_PREFIX),
    store.getMany([SHARING_KEY, DRAFT_KEY]),
    people.deviceStore.get<DeviceOptions>(DEVICE_KEY),
  ]);
  // The first child is stored only once there is something to keep, so an import finds no empty twin.
  if (shownChildren(children, decisions).length === 0)
    children.push(firstChild(decisions.some((each) => erasesChild(each, chosenId)) ? undefined : chosenId));
  const shown = shownChildren(children, decisions);
  const { id, memberIds } = shown.find((child) => child.memberIds.includes(chosenId)) ?? shown[0]!;
  return {
    children,
    lists,
    decisions,
    currentId: id,
    histories: await readHistories(store, memberIds),
    draft: draft as Draft | undefined,
    device,
    isShared: (sharing as Sharing | undefined)?.isOn === true,
  };
}
