import type { Mode } from "../engine/mode.ts";
import { phrase } from "../languages/phrase.ts";
import { ON_SPRINT_RULES } from "../sprint/mode.ts";

export const sprintRace: Mode = {
  id: "sprintrace",
  title: phrase("Sprint race"),
  seedSource: "device",
  canBeRaced: true,
  ...ON_SPRINT_RULES,
  load: async (season, setup) => (await import("./rules.ts")).loadSprintRaceRules(season, setup),
};
