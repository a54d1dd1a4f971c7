import type { Boards, Mode } from "../engine/mode.ts";
import { phrase } from "../languages/phrase.ts";
import { LANGUAGES } from "../languages/registry.ts";

/** A Sprint's setup is its language's code. */
export const SPRINT_BOARDS: Boards = {
  minScore: 1,
  ranksOnlyWins: true,
  pointsPerWpm: 5,
  contests: { fields: { language: LANGUAGES }, of: ({ setup = LANGUAGES[0] }) => [setup] },
};

/** The part of a `Mode` that plays Sprint's rules. */
export const ON_SPRINT_RULES: Pick<Mode, "season" | "load" | "highlights" | "referee"> = {
  season: 1,
  load: async (season, setup) => (await import("./rules.ts")).loadSprintRules(season, setup),
  highlights: () => import("../text/highlights.ts"),
  referee: () => import("./referee.ts"),
};

export const sprint: Mode = {
  id: "sprint",
  title: phrase("Sprint"),
  seedSource: "ticket",
  boards: SPRINT_BOARDS,
  canBeRaced: true,
  bestsBy: "language",
  ...ON_SPRINT_RULES,
};
