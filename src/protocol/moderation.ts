import type { AnswerOf } from "./contract/index.ts";
import type { player } from "./contract/moderation.ts";
import type { Infer } from "./contract/route.ts";

export type ModerationQueue = AnswerOf<"GET /admin/queue">;
export type RunUnderReview = ModerationQueue["heldRuns"][number];
export type Decision = ModerationQueue["decisions"][number];
export type ModerationAction = Decision["action"];
export type PlayerLabel = Infer<typeof player>;
export type NamePage = AnswerOf<"GET /admin/names">;
export type WaitingName = NamePage["names"][number];
export type BoardList = AnswerOf<"GET /admin/boards">;
/** The leaderboard's query for one board: `mode`, `season`, and a day or the mode's own fields. */
export type BoardAddress = RunUnderReview["board"];
export type BoardUnderReview = AnswerOf<"GET /admin/leaderboard">;
