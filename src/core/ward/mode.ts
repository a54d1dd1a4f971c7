import { phrase } from "../languages/phrase.ts";
import type { Mode } from "../engine/mode.ts";
import { DIFFICULTIES, STORY_ID, WAYS } from "./choices.ts";

declare module "../engine/mode.ts" {
  interface ModeSettings {
    /** Whether the mode is offered. */
    nightWard: boolean;
    sendCameraRuns: "ask" | "yes" | "no";
  }
}

export const ward: Mode = {
  id: "ward",
  title: phrase("Night Ward"),
  season: 2,
  seedSource: "ticket",
  bestsBy: "storyId",
  settings: {
    nightWard: { choices: [true, false], isForDevice: true },
    sendCameraRuns: { choices: ["ask", "yes", "no"] },
  },
  boards: {
    minScore: 0,
    ranksOnlyWins: true,
    contests: {
      fields: { story: STORY_ID, difficulty: DIFFICULTIES, way: WAYS },
      // A setup begins with the story, its hash, the difficulty and the way.
      of: ({ setup = "" }) => setup.split(" ", 4).filter((_, index) => index !== 1),
    },
  },
  // Its record holds the times of the player's blinks.
  isPrivate: ({ setup = "" }) => setup.split(" ")[3] === "camera",
  load: async (season) => (await import("./report.ts")).wardModeRules(season),
  highlights: () => import("./highlights.ts"),
  referee: () => import("./referee.ts"),
};
