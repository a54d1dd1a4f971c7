import type { Mode } from "../engine/mode.ts";
import { TICK_MS } from "../engine/record.ts";
import type { RunState } from "../engine/ruleset.ts";
import { LANGUAGES, type LanguageCode } from "../languages/registry.ts";
import { quest } from "../quest/mode.ts";
import { packSetup } from "../quest/setup.ts";
import { sprint } from "../sprint/mode.ts";
import { SPRINT_TICKS } from "../sprint/rules.ts";
import { sprintRace } from "../sprintrace/mode.ts";
import { rightCharacters } from "../text/score.ts";
import type { TextState } from "../text/state.ts";
import { liveRace } from "./mode.ts";
import { pointsOf, shownPace, type RaceKind } from "./points.ts";
import { RACE_TICKS, type RaceState } from "./rules.ts";

export const RACE_GAME_NAMES = ["quest", "sprint"] as const;
export type RaceGameName = (typeof RACE_GAME_NAMES)[number];

/** What a room plays. */
export interface RaceGame<State extends RunState = RunState> {
  /** That of a race's records. */
  mode: Mode;
  /** Its ranked runs fill a room as replays, and tell a player's usual pace. */
  ranked: Mode;
  /** About the lowest score among those. */
  lowScore: number;
  ticks: number;
  /** Whether a race of it can be even. Only then are the paces of a player's races kept. */
  canBeEven: boolean;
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
  canBeEven: true,
  setupOf: (language) => packSetup({ language }),
  paceOf: shownPace,
  pointsOf,
  isOut: ({ lives }) => lives <= 0,
};

// Its score is the pace itself, so measured against a player's usual pace it would leave nothing to race for.
const sprintGame: RaceGame<TextState> = {
  mode: sprintRace,
  ranked: sprint,
  lowScore: 20,
  ticks: SPRINT_TICKS,
  canBeEven: false,
  setupOf: (language = LANGUAGES[0]) => language,
  paceOf: (state) => Math.max(1, Math.round((100_000 * rightCharacters(state)) / (SPRINT_TICKS * TICK_MS))),
  pointsOf: rightCharacters,
  isOut: () => false,
};

const RACE_GAMES: Record<RaceGameName, RaceGame> = { quest: questGame, sprint: sprintGame };

/** Of a room, or of whatever else names one. */
export function gameOf({ game = RACE_GAME_NAMES[0] }: { game?: RaceGameName }): RaceGame {
  return RACE_GAMES[game];
}

export const languageOfSetup = (setup: string): LanguageCode => setup.split(" ", 1)[0] as LanguageCode;
