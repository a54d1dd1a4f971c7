import type { Mode } from "../engine/mode.ts";
import { phrase } from "../languages/phrase.ts";

export const learn: Mode = {
  id: "learn",
  title: phrase("Learn"),
  season: 1,
  seedSource: "device",
  canBeRaced: true,
  load: async (season, setup) => (await import("./rules.ts")).loadLessonRules(season, setup),
  referee: () => import("./referee.ts"),
};
