import { RecordError } from "../engine/record.ts";
import { DIFFICULTIES, WAYS, type Difficulty, type Way } from "./story.ts";

/** Night Ward's rules have versions of their own, apart from the campaign's seasons. */
export const WARD_SEASON = 1;

/** A record's `setup`. The rules need only each word's length, so a run replays without the story's text. */
export interface WardSetup {
  storyId: string;
  storyHash: string;
  difficulty: Difficulty;
  way: Way;
  wordLengths: number[][];
}

export function packSetup({ storyId, storyHash, difficulty, way, wordLengths }: WardSetup): string {
  return [
    storyId,
    storyHash,
    difficulty,
    way,
    wordLengths.map((chapter) => chapter.map((length) => length.toString(36)).join("")).join("."),
  ].join(" ");
}

export function unpackSetup(setup = ""): WardSetup {
  const parts = new RegExp(
    `^([a-z0-9-]{1,40}) ([0-9a-f]{16}) (${DIFFICULTIES.join("|")}) (${WAYS.join("|")}) ([1-9a-z]+(?:\\.[1-9a-z]+)*)$`,
  ).exec(setup);
  if (!parts) throw new RecordError("bad_record", "The run's record is damaged: it does not name its story.");
  const wordLengths = parts[5]!.split(".").map((chapter) => chapter.split("").map((digit) => parseInt(digit, 36)));
  return {
    storyId: parts[1]!,
    storyHash: parts[2]!,
    difficulty: parts[3] as Difficulty,
    way: parts[4] as Way,
    wordLengths,
  };
}
