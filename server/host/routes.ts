import { z } from "zod";
import type { HostInfo } from "../../src/protocol/api.ts";
import { route, type Route } from "../http/route.ts";

export const hostRoutes: Route[] = [
  route({
    method: "get",
    path: "/host",
    summary: "Ask who runs this server, and whether it speaks",
    auth: "none",
    input: z.object({}),
    answer: z.object({
      contact: z.string().nullable().describe("How to reach them."),
      hasVoice: z.boolean().describe("Whether /api/tts is on."),
    }),
    handle: async ({ settings, narrator }): Promise<HostInfo> => ({
      contact: settings.CONTACT ?? null,
      hasVoice: narrator.isInstalled,
    }),
  }),
];
