import type { Table } from "../engine/table.ts";
import type { T9Tuning } from "../t9/rules.ts";
import type { PowerUp } from "../t9/state.ts";
import type { BossId, Breed, CurseId, Hook, School, SpellId } from "./ids.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Hardship, HeldSpell, Phase, QuestListener, QuestState, QuestTarget } from "./state.ts";

/** What a hook is told. */
export interface Moment {
  /** What arrived, sank low, landed or was typed. For a cast, the most urgent enemy. */
  target: QuestTarget;
  /** The keypad's digit for the key, or those of the word, whatever typed them. Empty for a wrong letter. A boss's sentence counts word by word. */
  digits: string;
}

/** True if it takes the landing, or pardons the key, that it was told of. */
export type Effect = (game: Game, held: HeldSpell, moment: Moment) => boolean | void;

export interface Spell {
  id: SpellId;
  school: School;
  /** By rank. Its length is the highest rank: `MAX_RANK`, but for the shield, which has one. */
  power: readonly number[];
  /** A spell with a `cast` hook is active. */
  on: Partial<Record<Hook, Effect>>;
  /** It is offered only to a player who holds one of these. */
  needs?: readonly SpellId[];
  /** When its `uses` go back to 0. */
  renews?: "stage" | "world";
}

export interface Boss {
  phases: readonly Phase[];
  /** The typing in all its sentences, and in one. */
  fightTicks: number;
  sentenceTicks: number;
  speedPercent: number;
}

/** Distances are thousandths of a field unit, a pace is hundredths of a key a second, and multipliers are tenths. */
export interface Tuning extends T9Tuning {
  lives: number;
  maxLives: number;
  bannerTicks: number;
  tipBannerTicks: number;
  restTicks: number;

  pace: { start: number; min: number; max: number; upPercent: number; downPercent: number };
  /** The first waves place the player. Each allows this many enemies at once, and this much time to fall. */
  placement: readonly { enemies: number; fallPercent: number }[];
  /** The time over which a wave arrives. This and the next are given at the start of each world, and the end of the last. */
  waveTicks: readonly number[];
  pressurePercent: readonly number[];
  /** By wave of a world. */
  swellPercent: readonly number[];
  /** Corrects the pressure at some paces, and in a straight line between them. */
  pressureByPace: readonly (readonly [pace: number, percent: number])[];
  longestWordTicks: number;
  /** By world, in keys. */
  longestWords: readonly number[];
  /** A word falls for this long, by world as `waveTicks` is, plus a share of its typing time. */
  slackTicks: readonly number[];
  fallTypingPercent: number;

  maxEnemies: number;
  /** The room that a monster and its word need. */
  letterWidth: number;
  rowHeight: number;
  /** An enemy that was held back falls faster to make up the time, down to this share of its fall. */
  hurriedFallPercent: number;

  /** In the order in which they come in. The first is the plain one. */
  breeds: Table<Breed, { firstWave: number; weight: number }>;
  /** A runner falls in this share of the longest word's time, but always leaves `runnerTicks` to notice it. */
  runnerFallPercent: number;
  runnerTicks: number;
  flyerTicks: number;
  ghostShownTicks: number;
  ghostHiddenTicks: number;
  heraldSpeedPercent: number;
  heraldFallPercent: number;
  twinsBonusPercent: number;
  flyerBonusPercent: number;

  /** By world. */
  bosses: Table<BossId, Boss>;
  bossPressurePercent: readonly number[];
  sentenceGraceTicks: number;
  minionTicks: number;
  /** A boss pays as this much typing would. */
  bossBonusTicks: number;

  baseMultiplier: number;
  multiplierStep: number;
  maxMultiplier: number;
  slipCostPercent: number;
  /** Set in every season after the first: the wrong letters that fingers run on for after a slip cost nothing. */
  forgivesRunOn?: boolean;

  /** Typing for each power-up, on average. */
  dropTicks: number;
  flyerDropPercent: number;
  dropWeights: Table<PowerUp, number>;
  announcementTicks: number;

  spells: Table<SpellId, Spell>;
  draftWaves: readonly number[];
  /** For each other spell held of the same school. */
  schoolBonusPercent: number;
  fullChargeTicks: number;
  /** How fast the active spell charges. */
  chargePercentByRank: readonly number[];

  uncursed: Hardship;
  /** In the order in which they are taken on. */
  curses: Table<CurseId, Partial<Hardship>>;
  curseScorePercent: number;

  daily: {
    passiveSpells: number;
    debutWaves: readonly number[];
    pressurePercent: readonly number[];
    bossPressurePercent: number;
  };
}

/** A season, in one language. The rules draw from nothing else, so no later season can change it. */
export interface Season extends Tuning {
  lexicon: Lexicon;
}

/** What every rule works on. */
export interface Game {
  season: Season;
  state: QuestState;
  listener: QuestListener | undefined;
}
