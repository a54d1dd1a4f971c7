import { STORY_ROUTES } from "../../src/protocol/contract/stories.ts";
import type { StoryCard } from "../../src/protocol/stories.ts";
import { queryOne } from "../db/database.ts";
import { serve } from "../http/route.ts";
import { findPortrait, findStory } from "./stored.ts";

const PAGE_SIZE = 20;
const FOREVER = "public, max-age=31536000, immutable";

export const storyRoutes = serve(STORY_ROUTES, {
  async "GET /stories"({ db, input, settings }) {
    const cards = await db.query<StoryCard>(
      `select day as id, day, story ->> 'title' as title, story ->> 'patientName' as "patientName", (story ->> 'patientNumber')::integer as "patientNumber",
           portrait is not null as "hasPortrait" from stories where day < $1 order by day desc limit ${PAGE_SIZE + 1}`,
      [input.before],
    );
    // Until today's is written, yesterday's stays up.
    const newest = settings.ANTHROPIC_API_KEY
      ? await queryOne<{ day: string | null }>(db, "select max(day) as day from stories")
      : undefined;
    return { daily: newest?.day ?? null, stories: cards.slice(0, PAGE_SIZE), hasOlder: cards.length > PAGE_SIZE };
  },

  "GET /stories/:id": ({ db, input }) => findStory(db, input.id),

  async "GET /stories/:id/portrait"({ db, input, response }) {
    const { bytes, type } = await findPortrait(db, input.id);
    response
      .set({ "Cache-Control": FOREVER, "Cross-Origin-Resource-Policy": "cross-origin" })
      .type(type)
      .send(Buffer.from(bytes));
  },
});
