import { joinTotals } from "../../../core/hunt/totals.ts";
import { ifReadable, type Store } from "../../../storage/store.ts";
import { putSynced } from "../../../storage/synced.ts";
import { CHILD_PREFIX, PROFILE_PREFIX, TOTALS_PREFIX } from "./keys.ts";
import { CHILDREN, TOTALS } from "./kinds.ts";
import type { Child, Profile } from "./types.ts";

export function childOf({ id, name, avatar, options }: Profile): Child {
  const { level, listId, timerSeconds, showsCard, floorsAtZero } = options;
  return {
    id,
    name,
    avatar,
    options: { level, listId, timerSeconds, showsCard, floorsAtZero, hasFullMap: false, showsPoints: true },
  };
}

/** Turns each profile into a child and their totals, and deletes it. A child who is stored already stays as they are. */
export async function convertProfiles(store: Store): Promise<void> {
  for (const id of await store.ids(PROFILE_PREFIX)) {
    await store.change([PROFILE_PREFIX + id, TOTALS_PREFIX + id, CHILD_PREFIX + id], (values, write) => {
      const [profile, totals, child] = values.map(ifReadable) as [Profile?, Profile?, Child?];
      if (!profile) return;
      putSynced(write, TOTALS, id, joinTotals(profile, totals ?? profile));
      if (!child) putSynced(write, CHILDREN, id, childOf(profile));
      write.remove(PROFILE_PREFIX + id);
    });
  }
}
