import type { Totals } from "../../core/hunt/totals.ts";
import { phrase } from "../../core/languages/phrase.ts";
import type { StoredAccount } from "../../storage/account.ts";
import { ACCOUNT_KEY } from "../../storage/keys.ts";
import type { Store } from "../../storage/store.ts";
import type { SyncedKind } from "../../storage/synced.ts";
import { scheduleErasure } from "./stored/deadlines.ts";
import { SHARING_KEY } from "./stored/keys.ts";
import { CHILDREN, DECISIONS, LISTS, ROUNDS, SHARING, TOTALS } from "./stored/kinds.ts";
import { convertProfiles } from "./stored/profiles.ts";
import { childSchema, decisionSchema, listSchema, roundSchema, sharingSchema, totalsSchema } from "./stored/schemas.ts";
import type { Sharing, Stamped } from "./stored/types.ts";

const title = phrase("Word Hunt's children and lists");
const revisionOf = ({ changedAtMs = 0 }: Stamped): number => changedAtMs;

/** Nothing of a child leaves the device until a parent has turned that on. A pupil's rounds go to their teacher. */
async function isAllowed(store: Store): Promise<boolean> {
  const [sharing, account] = (await store.getMany([SHARING_KEY, ACCOUNT_KEY])) as [Sharing?, StoredAccount?];
  return sharing?.isOn === true || account?.pupil === true;
}

const family = { title, isAllowed };

/** Decisions come before what they hide, so that another device never shows an erased child. */
export const SYNCED_KINDS: SyncedKind[] = [
  { ...SHARING, title, schema: sharingSchema, revisionOf },
  { ...DECISIONS, ...family, schema: decisionSchema, revisionOf, onArrival: scheduleErasure },
  { ...CHILDREN, ...family, schema: childSchema, revisionOf, convertOlder: convertProfiles },
  { ...LISTS, ...family, schema: listSchema, revisionOf },
  { ...TOTALS, ...family, schema: totalsSchema, revisionOf: ({ learner }: Totals) => learner.rounds },
  { ...ROUNDS, ...family, schema: roundSchema },
];
