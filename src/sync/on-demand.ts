/** Modes that are `isOnDemand`, friends, other languages and the large fonts are not stored at the first visit. Each file is kept once it has been used. */
export const ON_DEMAND_CACHE = "on-demand";
export const ON_DEMAND_FILES = /\/assets\/(mode-[^/]+|[^/]+\.woff2)$|\/camera\/[^/]+$/;
/** The Background Sync that a page asks the worker for. */
export const SYNC_TAG = "outbox";
