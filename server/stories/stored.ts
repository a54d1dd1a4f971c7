import { SHIPPED_STORIES } from "../../src/core/ward/stories/index.ts";
import type { Story } from "../../src/core/ward/story.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { shrink, suitsPhones, type Picture } from "./picture.ts";

export async function findStory(db: Queryable, id: string): Promise<Story> {
  const found =
    SHIPPED_STORIES.find((each) => each.id === id) ??
    (await queryOne<{ story: Story }>(db, "select story from stories where day = $1", [id]))?.story;
  if (!found) throw new Refusal("not_found", "There is no such story here.");
  return found;
}

/** A large one that release 1 stored is made small, once. */
export async function findPortrait(db: Queryable, id: string): Promise<Picture> {
  const stored = await queryOne<Picture>(
    db,
    "select portrait as bytes, portrait_type as type from stories where day = $1 and portrait is not null",
    [id],
  );
  if (!stored) throw new Refusal("not_found", "This story has no stored portrait.");
  if (suitsPhones(stored)) return stored;
  const small = await shrink(stored.bytes);
  await db.query(
    `update stories set portrait_original = portrait, portrait = $2, portrait_type = $3
     where day = $1 and portrait_original is null`,
    [id, small.bytes, small.type],
  );
  return small;
}
