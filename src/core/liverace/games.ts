import type { Mode } from "../engine/mode.ts";
import type { RunState } from "../engine/ruleset.ts";
import { phrase } from "../languages/phrase.ts";
import { LANGUAGES, type LanguageCode } from "../languages/registry.ts";
import { quest } from "../quest/mode.ts";
import { packSetup } from "../quest/setup.ts";
import { sprint } from "../sprint/mode.ts";
import { SPRINT_TICKS } from "../sprint/rules.ts";
import { sprintRace } from "../sprintrace/mode.ts";
import { linePace, linePoints } from "../sprintrace/points.ts";
import type { TextState } from "../text/state.ts";
import { liveRace } from "./mode.ts";
import { pointsOf, shownPace, type RaceKind } from "./points.ts";
import { RACE_TICKS, type RaceState } from "./rules.ts";

export const RACE_GAME_NAMES = ["quest", "sprint"] as const;
export type RaceGameName = (typeof RACE_GAME_NAMES)[number];

/** The game that a class races unless it chooses, and the one that takes a list's words. */
export const LINE_GAME: RaceGameName = "sprint";

/** What a room plays. */
export interface RaceGame<State extends RunState = RunState> {
  /** That of a race's records. */
  mode: Mode;
  /** Its ranked runs fill a room as replays, and tell a player's usual pace. */
  ranked: Mode;
  /** About the lowest score among those. */
  lowScore: number;
  ticks: number;
  /** Who wins an open race. */
  openRule: string;
  /** It begins with the language's code. */
  setupOf(language?: LanguageCode): string;
  /** In hundredths of a key a second. */
  paceOf(state: State): number;
  pointsOf(state: State, kind: RaceKind, usualPace: number | null): number;
  /** Whether a run that has ended was lost before the time was up. */
  isOut(state: State): boolean;
}

const questGame: RaceGame<RaceState> = {
  mode: liveRace,
  ranked: quest,
  lowScore: 1000,
  ticks: RACE_TICKS,
  openRule: phrase("The highest score in three minutes wins."),
  setupOf: (language) => packSetup({ language }),
  paceOf: shownPace,
  pointsOf,
  isOut: ({ lives }) => lives <= 0,
};

const sprintGame: RaceGame<TextState> = {
  mode: sprintRace,
  ranked: sprint,
  lowScore: 20,
  ticks: SPRINT_TICKS,
  openRule: phrase("The most right letters in a minute wins."),
  setupOf: (language = LANGUAGES[0]) => language,
  paceOf: linePace,
  pointsOf: linePoints,
  isOut: () => false,
};

const RACE_GAMES: Record<RaceGameName, RaceGame> = { quest: questGame, sprint: sprintGame };

/** Of a room, or of whatever else names one. */
export function gameOf({ game = RACE_GAME_NAMES[0] }: { game?: RaceGameName }): RaceGame {
  return RACE_GAMES[game];
}

export const languageOfSetup = (setup: string): LanguageCode => setup.split(" ", 1)[0] as LanguageCode;
