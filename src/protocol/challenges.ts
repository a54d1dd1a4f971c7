import type { Highlights } from "../core/engine/highlights.ts";
import type { AnswerOf } from "./contract/index.ts";

/** A ranked or shared run, and those who have played its seed against it. Its id is the run's. */
export type Challenge = AnswerOf<"GET /challenges/:id">;
/** One run of a challenge. */
export type Side = Challenge["sender"];
/** A challenge that the player has answered, or their own that somebody has. */
export type ChallengeListing = AnswerOf<"GET /challenges">["challenges"][number];

/* eslint-disable ours/ask-the-mode -- The API and stored challenges call any mode's holdings `spells`. */
export function sideFigures({
  pace,
  wordsPerMinute,
  accuracy,
  holdings,
}: Highlights): Pick<Side, "pace" | "wordsPerMinute" | "accuracy" | "spells"> {
  return { pace, wordsPerMinute, accuracy, spells: holdings };
}

export const holdingsOf = ({ spells }: Side): string[] => spells;
