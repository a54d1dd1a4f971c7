import type { SyncedKind } from "../storage/synced.ts";

// The worker loads this too, so a mode's synced.ts imports nothing of the page.
const FILES = import.meta.glob<SyncedKind[]>("./*/synced.ts", { eager: true, import: "SYNCED_KINDS" });

/** Every mode's kinds of data that follow the account. */
export const SYNCED_KINDS = ([] as SyncedKind[]).concat(...Object.values(FILES));
