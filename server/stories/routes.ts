import { z } from "zod";
import type { StoryCard, StoryList } from "../../src/protocol/stories.ts";
import { queryOne } from "../db/database.ts";
import { route, type Route } from "../http/route.ts";
import { story, storyId, storyList } from "./shapes.ts";
import { findPortrait, findStory } from "./stored.ts";

const PAGE_SIZE = 20;
const FOREVER = "public, max-age=31536000, immutable";

export const storyRoutes: Route[] = [
  route({
    method: "get",
    path: "/stories",
    summary: "List the generated stories, newest first",
    auth: "none",
    input: z.object({ before: storyId.default("9").describe("A day, for the page of those before it.") }),
    answer: storyList,
    async handle({ db, input, settings }): Promise<StoryList> {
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
  }),

  route({
    method: "get",
    path: "/stories/:id",
    summary: "Get a generated or shipped story",
    auth: "none",
    input: z.object({ id: storyId }),
    answer: story,
    errors: ["not_found"],
    handle: ({ db, input }) => findStory(db, input.id),
  }),

  route({
    method: "get",
    path: "/stories/:id/portrait",
    summary: "Get a generated story's picture",
    auth: "none",
    input: z.object({ id: storyId }),
    answer: { media: ["image/png", "image/jpeg", "image/webp"], about: "The patient." },
    errors: ["not_found"],
    async handle({ db, input, response }) {
      const { bytes, type } = await findPortrait(db, input.id);
      response
        .set({ "Cache-Control": FOREVER, "Cross-Origin-Resource-Policy": "cross-origin" })
        .type(type)
        .send(Buffer.from(bytes));
    },
  }),
];
