import type { AnswerOf } from "./contract/index.ts";

/** A ranked run, and those who have played its seed against it. Its id is the run's. */
export type Challenge = AnswerOf<"GET /challenges/:id">;
/** One run of a challenge. */
export type Side = Challenge["sender"];
/** A challenge that the player has answered, or their own that somebody has. */
export type ChallengeListing = AnswerOf<"GET /challenges">["challenges"][number];
