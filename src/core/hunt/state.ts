import type { Stream } from "../engine/random.ts";
import type { RunState } from "../engine/ruleset.ts";
import type { Learner } from "./learner.ts";
import type { Activity, Help, Round } from "./round.ts";

export interface HuntState extends RunState {
  phase: "waiting" | "speaking" | "hunting" | "cheering" | "correcting";
  /** Left on the timer, or of showing the round's result. 0 while the child may take as long as they like. */
  phaseTicks: number;
  /** Vehicles stand still while a result shows. */
  drivenTicks: number;
  dealtTick: number;
  activity: Activity;
  /** By vehicle. A word to build or spell is the only one. */
  labels: string[];
  target: number;
  picked: number | null;
  isUnheard: boolean;
  isHelped: boolean;
  isSpoken: boolean;
  /** In building and spelling. */
  writing: Writing | null;
  score: number;
  rounds: Round[];
  learner: Learner;
  random: Stream;
}

/** A word that is being built or spelt. */
export interface Writing {
  /** What stands so far. */
  text: string;
  /** In building: the word's parts, and the tiles that hold them and a few others. */
  parts: string[];
  tiles: string[];
  /** In building: the first wrong try. */
  slip: string | null;
  help: Help;
  /** Whether the word is in sight. */
  isShown: boolean;
  /** With a letter of help: which. */
  toldLetter: number | null;
}

export type HuntEvent =
  /** A letter or tile was "written" or "refused". The child spelt a "soundAlike", which is no miss. */
  | { type: "deal" | "written" | "refused" | "soundAlike" | "changed" | "mended" | "waiting" | "end" }
  | { type: "result"; round: Round };

export const isAsking = ({ phase }: HuntState): boolean => phase === "speaking" || phase === "hunting";
export const isShowing = ({ phase }: HuntState): boolean => phase === "cheering" || phase === "correcting";
export const wordOf = ({ labels, target }: HuntState): string => labels[target]!;
/** After a misspelling, until the word has been typed again. */
export const isRetyping = ({ phase, writing, phaseTicks }: HuntState): boolean =>
  phase === "correcting" && writing !== null && phaseTicks === 0;
