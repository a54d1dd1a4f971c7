import type { AnswerOf } from "./contract/index.ts";

export type SyncedPage = AnswerOf<"GET /synced">;
/** One value of a mode's data that follows the account. The server reads none of it. */
export type SyncedEntry = SyncedPage["entries"][number];
