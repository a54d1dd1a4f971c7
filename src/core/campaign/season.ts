import type { T9Tuning } from "../t9/rules.ts";
import type { PowerUp } from "../t9/state.ts";

export type Range = readonly [min: number, max: number];

export interface WorldTuning {
  /** Word lengths for each of the world's waves. */
  waveLengths: readonly Range[];
  bossHealth: number;
  sentenceKeys: Range;
  bossSpeed: number;
}

/** Distances are thousandths of a field unit, speeds are those a tick, and multipliers are tenths. */
export interface Tuning extends T9Tuning {
  lives: number;
  bannerTicks: number;
  enemiesPerWave: number;
  spawnTicks: number;
  /** By word length. */
  fallSpeeds: readonly number[];
  speedSpreadPercent: number;
  /** Room that placement leaves for each letter of a word. */
  letterWidth: number;
  baseMultiplier: number;
  multiplierStep: number;
  /** Each is rolled for, in this order. */
  powerUps: readonly PowerUp[];
  dropPercent: number;
  powerUpLengths: Range;
  powerUpSpeed: number;
  powerUpMinTicks: number;
  /** A power-up starts no nearer the top than this, so that it can rise. */
  powerUpMinY: number;
  announcementTicks: number;
  worlds: readonly WorldTuning[];
  dailyWaves: readonly number[];
  dailyBossWorld: number;
}

export interface Sentence {
  text: string;
  book: string;
}

export interface Season extends Tuning {
  /** By word length. */
  words: readonly (readonly string[])[];
  /** By world. */
  sentences: readonly (readonly Sentence[])[];
}

/** A season's sentences as the build writes them, small for the phone. */
export interface PackedContent {
  books: string[];
  /** By world. */
  sentences: [book: number, text: string][][];
}

export function assembleSeason(tuning: Tuning, words: Season["words"], { books, sentences }: PackedContent): Season {
  return {
    ...tuning,
    words,
    sentences: sentences.map((world) => world.map(([book, text]) => ({ text, book: books[book]! }))),
  };
}
