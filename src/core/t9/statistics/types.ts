import type { LetterTally } from "../../engine/mode-rules.ts";
import type { Rate } from "../../engine/ratio.ts";
import type { RunResult } from "../../engine/ruleset.ts";
import type { Language } from "../../languages/language.ts";
import type { PowerUp } from "../state.ts";
import type { Stage } from "../stage.ts";

/** The 48 statistics of a run. docs/statistics.md defines each. */
export interface RunStats {
  score: number;
  completionMs: number;
  season: number;
  accuracy: Rate;
  highestMultiplier: number;
  longestLetterCombo: number;
  longestPerfectWordStreak: number;

  enemiesDefeated: number;
  bossesDefeated: number;
  livesLost: number;
  extraLivesEarned: number;
  maximumLivesHeld: number;

  correctKeypresses: number;
  incorrectKeypresses: number;
  totalKeypresses: number;
  t9Efficiency: Rate;
  wordsCompleted: number;
  wordsMissed: number;
  perfectWords: number;
  perfectWordRate: Rate;
  averageWordLength: number | null;
  longestWordCompleted: string | null;

  bossSentencesCompleted: number;
  bossSentencesFailed: number;
  bossAccuracy: Rate;
  fastestBossSentence: { text: string; ms: number } | null;

  powerUpsSpawned: number;
  powerUpsCollected: number;
  powerUpsMissed: number;
  extraLifeCollected: number;
  halfSpeedCollected: number;
  halfLengthCollected: number;
  screenWipeCollected: number;
  enemiesWiped: number;
  slowMotionUptime: Rate;

  closestCallUnits: number | null;
  clutchSaves: number;
  mostDifficultWord: string | null;
  mostCommonWord: string | null;
  mostPressedDigit: number | null;
  pausedMs: number;
  longestSessionMs: number;

  averageReactionMs: number | null;
  averageLockOnMs: number | null;
  mistakesByWordLength: Record<number, number>;
  deathsByWave: { world: number; wave: number; isBoss: boolean; deaths: number }[];
  collectionRateByPowerUp: Record<PowerUp, Rate>;
  averageMultiplier: number | null;
}

export type { LetterTally };

/** "r" was typed for "t", twice. */
export interface Confusion {
  typed: string;
  wanted: string;
  count: number;
}

export interface TimelinePoint {
  tick: number;
  score: number;
  multiplier: number;
}

export interface RunReport {
  result: RunResult;
  language: Language;
  stats: RunStats;
  /** Where the run ended. */
  lastStage: Stage;
  /** Letters of finished words and sentences. */
  charactersTyped: number;
  timeline: TimelinePoint[];
  wordsPerMinute: number | null;
  isOnKeyboard: boolean;
  /** In the alphabet's order. On a keyboard only letters count, so they are empty for a version 1 record. */
  letters: LetterTally[];
  confusions: Confusion[];
  mostPressedLetter: string | null;
  /** Words that landed or had a mistake, without repeats. */
  troubleWords: string[];
}
