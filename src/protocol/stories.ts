import type { AnswerOf } from "./contract/index.ts";

/** The generated stories, newest first. The shipped ones are in the app. */
export type StoryList = AnswerOf<"GET /stories">;
export type StoryCard = StoryList["stories"][number];
