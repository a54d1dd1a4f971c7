import { CHILD_PREFIX, DECISION_PREFIX, LIST_PREFIX, ROUND_PREFIX, SHARING_KEY, TOTALS_PREFIX } from "./keys.ts";

// Where each kind that can follow an account is stored. ../synced.ts says how it is checked and merged.

export const CHILDREN = { kind: "huntChild", prefix: CHILD_PREFIX };
/** A key is as in "CHILD_ID/ROUND_ID". */
export const ROUNDS = { kind: "huntRound", prefix: ROUND_PREFIX };
export const TOTALS = { kind: "huntTotals", prefix: TOTALS_PREFIX };
export const LISTS = { kind: "huntList", prefix: LIST_PREFIX };
export const DECISIONS = { kind: "huntDecision", prefix: DECISION_PREFIX };
/** It has one value, whose key is empty. */
export const SHARING = { kind: "huntSharing", prefix: SHARING_KEY };
