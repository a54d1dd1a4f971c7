import { hash } from "fast-sha256";
import { packSetup } from "../core/ward/setup.ts";
import { wordsToType, type Difficulty, type Story, type Way } from "../core/ward/story.ts";
import { toHex } from "./hex.ts";

export interface StoryCard extends Pick<Story, "id" | "title" | "patientName" | "patientNumber"> {
  day: string;
  hasPortrait: boolean;
}

/** The generated stories, newest first. The shipped ones are in the app. */
export interface StoryList {
  /** Today's case; null if the server has no generator, and the shipped stories take turns. */
  daily: string | null;
  stories: StoryCard[];
  hasOlder: boolean;
}

/** The `setup` of a run of this story. The server makes the same, and refuses a record that has any other. */
export function setupFor(story: Story, difficulty: Difficulty, way: Way): string {
  const storyHash = toHex(hash(new TextEncoder().encode(JSON.stringify([story.title, story.chapters]))).subarray(0, 8));
  return packSetup({
    storyId: story.id,
    storyHash,
    difficulty,
    way,
    wordLengths: wordsToType(story, way).map((words) => words.map(({ length }) => length)),
  });
}
