/** Modes that are `isOnDemand`, friends, other languages and the large fonts are not stored at the first visit. Each file is kept once it has been used. */
export const ON_DEMAND_CACHE = "on-demand";
export const ON_DEMAND_FILES = new RegExp(
  ["/assets/(mode-[^/]+|[^/]+\\.woff2)$", ...__MODE_FOLDERS__.map((folder) => `/${folder}/[^/]+$`)].join("|"),
);
/** The Background Sync that a page asks the worker for. */
export const SYNC_TAG = "outbox";
