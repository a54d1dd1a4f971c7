// Values that both the contract and the app need. They stand here because the app takes only types from the contract.

/** Since Monday in UTC; the last 30 days; ever. */
export const PERIODS = ["week", "month", "all"] as const;

/** On a club's board, in place of a field's value such as a language: the boards of all its values as one. */
export const EVERY_CHOICE = "all";

export const DELETION_SCOPES = ["account", "guest"] as const;

export const MODERATION_ACTIONS = ["approveName", "denyName", "releaseRun", "removeRun", "banPlayer"] as const;
