import { phrase } from "../languages/phrase.ts";
import type { Mode } from "../engine/mode.ts";
import { quest } from "../quest/mode.ts";
import type { QuestRules } from "../quest/rules.ts";

export const liveRace: Mode = {
  id: "liverace",
  title: phrase("Live race"),
  season: quest.season,
  seedSource: "device",
  canBeRaced: true,
  async load(season, setup) {
    const [{ raceRules }, rules] = await Promise.all([import("./rules.ts"), quest.load(season, setup)]);
    return raceRules(rules as QuestRules);
  },
  highlights: () => quest.highlights!(),
  referee: () => quest.referee(),
};
