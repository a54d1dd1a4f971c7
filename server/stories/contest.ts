import type { RunRecord } from "../../src/core/engine/record.ts";
import { unpackSetup, type WardSetup } from "../../src/core/ward/setup.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { setupFor } from "../../src/protocol/stories.ts";
import type { Queryable } from "../db/database.ts";
import { findStory } from "./routes.ts";

/** Night Ward has a board for each story, difficulty and way of play. */
export function storyContest({ storyId, difficulty, way }: Pick<WardSetup, "storyId" | "difficulty" | "way">): string {
  return `${storyId}.${difficulty}.${way}`;
}

/** The record's contest. Refuses a record that was not typed on the story as it is published. */
export async function checkStory(db: Queryable, record: RunRecord): Promise<string> {
  const setup = unpackSetup(record.setup);
  if (setupFor(await findStory(db, setup.storyId), setup.difficulty, setup.way) !== record.setup) {
    throw new Refusal("bad_record", "The run was typed on a different text from the published story.");
  }
  return storyContest(setup);
}
