import { phrase } from "../languages/phrase.ts";
import type { Boards, Mode } from "../engine/mode.ts";
import type { Course } from "./course.ts";
import { CURRENT_SEASON, loadSeason } from "./seasons/index.ts";
import { LANGUAGES, packSetup, unpackSetup } from "./setup.ts";

export const BOARD_FOR_EACH_LANGUAGE: Boards["contests"] = {
  fields: { language: LANGUAGES },
  of: ({ setup = packSetup() }) => setup.split(" ", 1),
};

/** The part of a `Mode` that plays Quest's rules along some course. */
export function onQuestRules(
  loadCourse: () => Promise<{ course: Course }>,
): Pick<Mode, "season" | "load" | "highlights" | "referee"> {
  return {
    season: CURRENT_SEASON,
    async load(number, setup) {
      const [{ questRules }, { course }, season] = await Promise.all([
        import("./rules.ts"),
        loadCourse(),
        loadSeason(number, unpackSetup(setup).language),
      ]);
      return questRules(season, course);
    },
    highlights: () => import("./highlights.ts"),
    referee: () => import("./referee.ts"),
  };
}

declare module "../languages/pack.ts" {
  interface Pack {
    /** What is typed to take each spell, by its id. */
    spells: Record<string, string>;
    /** The same for all that season 2 adds: spells, relics, shrines, worlds, and the two names of a rest. */
    cards: Record<string, string>;
    /** The lines of each boss that has its own. */
    speeches: Record<string, string[]>;
  }
}

declare module "../engine/mode.ts" {
  interface ModeSettings {
    curse: number;
    wizard: number;
    robe: number;
    wand: number;
  }
}

/** A place in a list of what play unlocks. One that history has not opened counts as 0. */
const UNLOCKED_PLACE = { choices: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] };

export const quest: Mode = {
  id: "quest",
  title: phrase("Quest"),
  seedSource: "ticket",
  boards: { minScore: 1000, contests: BOARD_FOR_EACH_LANGUAGE },
  setsRecords: true,
  canBeRaced: true,
  settings: { curse: UNLOCKED_PLACE, wizard: UNLOCKED_PLACE, robe: UNLOCKED_PLACE, wand: UNLOCKED_PLACE },
  ...onQuestRules(() => import("./course.ts")),
};
