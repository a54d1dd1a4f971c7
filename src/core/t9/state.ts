import type { Listener, RunState } from "../engine/ruleset.ts";
import type { Language } from "../languages/language.ts";
import type { Key } from "./keys.ts";
import type { Stage } from "./stage.ts";

/** Of all seasons, for the screens. The rules draw from their season's own. */
export const POWER_UPS = ["extraLife", "halfSpeed", "halfLength", "screenWipe"] as const;
export type PowerUp = (typeof POWER_UPS)[number];

/** Something to type. Distances are thousandths of a field unit, with y = 0 at the top. */
export interface Target {
  id: number;
  /** A mote is one letter, and no word: it counts toward no figure of words. */
  kind: "enemy" | "mote" | "sentence" | "powerUp" | "card";
  /** As shown; a sentence has spaces. */
  text: string;
  /** As typed: the text without spaces. */
  letters: string;
  typed: number;
  mistakes: number;
  x: number;
  y: number;
  /** A tick, downward. Power-ups rise. */
  speed: number;
  spawnTick: number;
  /** −1 until its first key. */
  lockTick: number;
  power: PowerUp | null;
  book: string | null;
}

/** An enemy or sentence that waits for its turn. */
export interface Dealt {
  text: string;
  x: number;
  speed: number;
  book: string | null;
  /** In a lesson: it comes with the word before it. */
  isPaired?: boolean;
}

/** What every T9 game keeps. Its own rules add the rest. */
export interface T9State extends RunState {
  language: Language;
  stageIndex: number;
  stage: Stage;
  /** The stage's banner shows while this is above 0. */
  bannerTicks: number;
  dealt: Dealt[];
  spawned: number;
  bossHealth: number;
  targets: Target[];
  lock: Target | null;
  nextId: number;
  lives: number;
  scoreTenths: number;
  multiplierTenths: number;
  keys: number;
  /** The last accepted key, to tell bounce from a mistake. */
  lastKey: Key;
  lastKeyTick: number;
  lastKeyFinishedWord: boolean;
  /** A wrong letter has been typed, and no right key since. */
  hasSlipped: boolean;
  halfSpeedTicks: number;
  halfLengthTicks: number;
  announcement: PowerUp | null;
  announcementTicks: number;
}

export type KeyResult = "correct" | "mistake" | "stray" | "bounce";

export type T9Event<Typed extends Target = Target> =
  | { type: "banner"; stage: Stage }
  | { type: "stageStart"; stage: Stage }
  | { type: "stageEnd"; stage: Stage }
  | { type: "spawn"; target: Typed }
  /** `target` is the lock, which a correct key has already advanced. `isSlip` is whether it counts against accuracy. */
  | { type: "key"; key: Key; result: KeyResult; isSlip: boolean; target: Typed | null }
  | { type: "kill"; target: Typed; isWiped: boolean }
  | { type: "pickup"; target: Typed; power: PowerUp }
  | { type: "land"; target: Typed; costsLife: boolean }
  | { type: "escape"; target: Typed; power: PowerUp }
  | { type: "expire"; power: PowerUp }
  | { type: "pause"; ticks: number }
  | { type: "end" };

export type T9Listener<State extends T9State = T9State> = Listener<State, T9Event>;

export function scoreOf(state: T9State): number {
  return Math.floor(state.scoreTenths / 10);
}
