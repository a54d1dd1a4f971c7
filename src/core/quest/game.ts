import type { Stream } from "../engine/random.ts";
import type { Table } from "../engine/table.ts";
import type { T9Tuning } from "../t9/rules.ts";
import type { PowerUp } from "../t9/state.ts";
import type {
  BossId,
  Breed,
  CurseId,
  HazardId,
  Hook,
  RelicId,
  School,
  ShrineId,
  SpellId,
  Stat,
  WizardId,
  WorldId,
} from "./ids.ts";
import type { Lexicon } from "./lexicon.ts";
import type {
  Arrival,
  Choice,
  Hardship,
  Held,
  Offer,
  Phase,
  Plan,
  QuestListener,
  QuestState,
  QuestTarget,
} from "./state.ts";

/** What a hook is told. */
export interface Moment {
  /** What is about to enter, arrived, sank low, landed or was typed. For a cast or a pulse, the most urgent enemy. */
  target: QuestTarget;
  /** The keypad's digit for the key, or those of the word, whatever typed them. Empty for a wrong letter. A boss's sentence counts word by word. */
  digits: string;
}

/** True if it takes the landing, pardons the key or removes the arrival that it was told of. */
export type Effect = (game: Game, held: Held, moment: Moment) => boolean | void;

export type Effects = Partial<Record<Hook, Effect>>;

/** What a card's number counts. A power for seconds is in ticks. */
export type Unit = "percent" | "seconds" | "keys" | "times";

export interface Spell {
  id: SpellId;
  school: School;
  /** By rank. Its length is the highest rank: `MAX_RANK`, but for the shield, which has one. */
  power: readonly number[];
  /** A spell with a `cast` hook is active. */
  on: Effects;
  /** It is offered only to a player who holds one of these. */
  needs?: readonly SpellId[];
  /** When its `uses` go back to 0. */
  renews?: "stage" | "world";
  isRare?: boolean;
  /** The two spells that it takes the place of. */
  fuses?: readonly [SpellId, SpellId];
  /** Percent, unless it says. */
  unit?: Unit;
  /** No bonus takes its power above this. */
  most?: number;
  /** Set if the number falls as the power rises: it is this ÷ the power. */
  per?: number;
}

export interface BreedRow {
  /** 0 if only a world, a boss or a fork brings it. */
  firstWave: number;
  weight: number;
  /** Its word and those that come with it, if it is not dealt as usual. */
  words?(game: Game, random: Stream): string[];
  fallPercent?: number;
  /** Puts it on the field, if it does not enter as usual. */
  enter?(game: Game, arrival: Arrival, x: number, speed: number): void;
  /** They act in any stage that it can come in. */
  on?: Effects;
}

export type Changes = Partial<Record<Stat, number>>;

/** A wizard's rule, a hazard or a relic. `power` is the number that its text gives, in ticks if that is a time. */
export interface Force {
  power?: number;
  unit?: Unit;
  on?: Effects;
}

export interface Wizard extends Force {
  spell: SpellId;
  /** How much more a word pays that meets its rule. */
  payPercent?: number;
  /** In tenths, if the multiplier never moves. */
  multiplier?: number;
  /** Added to the longest word. */
  extraKeys?: number;
  /** A slip brings the enemy closer. */
  stumbles?: boolean;
  /** The price of a strong rule. */
  changes?: Changes;
}

export interface World {
  boss: BossId;
  hazard: HazardId;
  breeds: readonly Breed[];
  /** Scales the size of its waves, so that no route is the easy one. */
  crowdPercent: number;
}

/** What one level opens. */
export interface Level {
  wizard?: WizardId;
  spells: readonly SpellId[];
  relics: readonly RelicId[];
}

/** The tables of a season in which the player chooses a way. */
export interface Road {
  wizards: Table<WizardId, Wizard>;
  /** The first and the last are in every run. */
  worlds: Table<WorldId, World>;
  hazards: Table<HazardId, Force>;
  relics: Table<RelicId, Force & { changes?: Changes }>;
  shrines: Table<ShrineId, { changes: Changes }>;
  /** Whatever none of them names is open from the start. */
  levels: readonly Level[];
  slots: number;
  forkWave: number;
  elitePercent: number;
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
  /** The wait before a run's first word, if it is shorter than a banner. */
  openingTicks?: number;
  restTicks: number;
  /** How long a cleared wave and a beaten boss stay before what follows. */
  lingerTicks?: { wave: number; boss: number };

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
  breeds: Table<Breed, BreedRow>;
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

  bosses: Table<BossId, Boss>;
  /** By world. */
  bossPressurePercent: readonly number[];
  sentenceGraceTicks: number;
  /** Set in every season after the first: two heads begin on different keys. */
  partsFirstKeys?: boolean;
  minionTicks: number;
  /** A boss pays as this much typing would. */
  bossBonusTicks: number;

  baseMultiplier: number;
  multiplierStep: number;
  maxMultiplier: number;
  slipCostPercent: number;
  /**
   * Set in every season after the first. The letters that fingers run on for after a slip cost nothing, and the field
   * slows until the next right key, for at most `ticks` and the time of `keys`. It takes `afterKeys` right keys to earn
   * that again, or a wrong letter before each right one would slow the whole game.
   */
  runOn?: { speedPercent: number; ticks: number; keys: number; afterKeys: number };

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

  road?: Road;

  daily: {
    passiveSpells: number;
    debutWaves: readonly number[];
    pressurePercent: readonly number[];
    bossPressurePercent: number;
  };
}

/** The rules that each season has of its own: what is dealt, and what is chosen between stages. */
export interface Director {
  /** What is known of every whole run's worlds and enemies before it starts. */
  outline(tuning: Tuning): Pick<Plan, "worlds" | "debuts">;
  /** Before the first stage. */
  setOut?(game: Game): void;
  /** Deals the wave, or begins the fight. */
  openStage(game: Game): void;
  /** Gives the choices that the cleared stage has earned. */
  closeStage(game: Game): Choice[];
  /** Lays the cards of a choice, or none if there is nothing to offer. */
  layCards(game: Game, choice: Choice): void;
  /** Takes a card that is no spell. */
  choose?(game: Game, offer: Offer): void;
}

/** A season, in one language. The rules draw from nothing else, so no later season can change it. */
export interface Season extends Tuning {
  lexicon: Lexicon;
  director: Director;
}

/** What every rule works on. */
export interface Game {
  season: Season;
  state: QuestState;
  listener: QuestListener | undefined;
}
