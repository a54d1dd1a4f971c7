import { z } from "zod";
import type { Routes } from "./route.ts";

export const HOST_ROUTES = {
  "GET /host": {
    summary: "Ask who runs this server, and whether it speaks",
    auth: "none",
    input: z.object({}),
    answer: z.object({
      contact: z.string().nullable().describe("How to reach them."),
      hasVoice: z.boolean().describe("Whether /api/tts is on."),
    }),
  },
} satisfies Routes;

export const DESCRIPTION_ROUTES = {
  "GET /openapi.json": {
    summary: "Get this description",
    auth: "none",
    input: z.object({}),
    limit: "addressDescriptions",
    answer: z.looseObject({ openapi: z.string() }),
  },
} satisfies Routes;
