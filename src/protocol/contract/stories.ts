import { z } from "zod";
import { STORY_ID, type Story } from "../../core/ward/story.ts";
import { count, day } from "./fields.ts";
import type { Routes } from "./route.ts";

export const storyId = z.string().regex(STORY_ID);

const heading = { id: storyId, title: z.string(), patientName: z.string(), patientNumber: count };

export const story: z.ZodType<Story> = z
  .object({ ...heading, introduction: z.string(), chapters: z.array(z.string()) })
  .meta({ id: "Story" });

export const storyList = z
  .object({
    daily: storyId
      .nullable()
      .describe("Today's case. Null if the server writes none, and the shipped ones take turns."),
    stories: z.array(z.object({ ...heading, day, hasPortrait: z.boolean() })),
    hasOlder: z.boolean(),
  })
  .meta({ id: "StoryList" });

export const STORY_ROUTES = {
  "GET /stories": {
    summary: "List the generated stories, newest first",
    auth: "none",
    input: z.object({ before: storyId.default("9").describe("A day, for the page of those before it.") }),
    answer: storyList,
  },

  "GET /stories/:id": {
    summary: "Get a generated or shipped story",
    auth: "none",
    input: z.object({ id: storyId }),
    answer: story,
    errors: ["not_found"],
  },

  "GET /stories/:id/portrait": {
    summary: "Get a generated story's picture",
    auth: "none",
    input: z.object({ id: storyId }),
    answer: { media: ["image/png", "image/jpeg", "image/webp"], about: "The patient." },
    errors: ["not_found"],
  },
} satisfies Routes;
