import type { Stream } from "../engine/random.ts";
import type { Listener } from "../engine/ruleset.ts";
import type { Key } from "../t9/keys.ts";
import type { Dealt, T9Event, T9State, Target } from "../t9/state.ts";
import type {
  BossId,
  Breed,
  CurseId,
  ForceId,
  Hook,
  RelicId,
  ShrineId,
  SpellId,
  Stat,
  WizardId,
  WorldId,
} from "./ids.ts";

/** In thousandths of a field unit, as targets are. */
export interface Point {
  x: number;
  y: number;
}

/** What a card gives. An elite's is the relic that it guards. */
export type Offer =
  | { kind: "spell"; id: SpellId }
  | { kind: "elite"; id: RelicId }
  | { kind: "shrine"; id: ShrineId }
  | { kind: "rest"; id: "rest" | "camp" }
  | { kind: "world"; id: WorldId };

/** A set of cards to take one of. "rares" is a draft of rare spells alone. */
export type Choice = "spells" | "rares" | "fork" | "signpost";

/** Spells burn a word from its end: `text` and `code` stay whole, and `letters` is what must still be typed. */
export interface QuestTarget extends Target {
  /** Null unless it is an enemy. */
  breed: Breed | null;
  /** Null unless it is a card. */
  offer: Offer | null;
  /** The id of its offer, if that is a spell. */
  spell: SpellId | null;
  /** The digits of the whole text. Enemies with one code die together. */
  code: string;
  /** The words that take its place when it is typed: one under armour, two from a splitter. */
  heirs: readonly string[];
  /** The id of the enemy whose heir it is, or 0. */
  parentId: number;
  /** `speed` before spells and heralds. */
  baseSpeed: number;
  /** A flyer's move to the right in a tick. */
  drift: number;
  stunTicks: number;
  slowPercent: number;
  /** The letters that the fire on it will still burn. */
  flames: number;
  /** A ghost whose letters have faded. It can still be typed. */
  isHidden: boolean;
  /** It has been in the lowest third. */
  hasBeenLow: boolean;
  /** No unforgiven slip in the word being typed. */
  isClean: boolean;
  /** For each word of the text, the number of keys up to its end. */
  wordEnds: readonly number[];
}

/** An enemy that waits for its turn. */
export interface Arrival extends Dealt {
  breed: Breed;
  /** Its twins, or its heirs. */
  others: readonly string[];
  /** On the wave's clock. */
  dueTick: number;
  fallTicks: number;
}

/** A spell, a relic, a wizard's rule or a hazard, as it stands in a run. */
export interface Held<Id extends SpellId | ForceId = SpellId | ForceId> {
  id: Id;
  rank: number;
  /** The rank's number with its school's bonus. Each spell says what it means. */
  power: number;
  /** What it has saved up toward acting, in hundredths. */
  meter: number;
  /** A count of its own, such as the landings that it has taken. */
  uses: number;
  /** For the view, from 0 to 100: how ready it is to act, or how whole. */
  gauge: number;
}

export type HeldSpell = Held<SpellId>;

/** All that is fixed before the first tick. */
export interface Plan {
  isDaily: boolean;
  curses: readonly CurseId[];
  /** Null in a season without wizards. */
  wizard: WizardId | null;
  /** How many levels of spells and relics are open. */
  level: number;
  /** Held from the start. */
  spells: readonly SpellId[];
  /** As far as no signpost decides them. */
  worlds: readonly WorldId[];
  debuts: readonly { breed: Breed; wave: number }[];
  /** At the start of each world, and at the end of the last. */
  pressurePercent: readonly number[];
  bossPressurePercent: readonly number[];
}

/** The numbers that curses change. */
export interface Hardship {
  fallSpeedPercent: number;
  dropPercent: number;
  strangerPercent: number;
  /** Whether a slip brings the enemy closer. */
  stumbles: boolean;
  chargePercent: number;
  bossSpeedPercent: number;
  wavePercent: number;
  cards: number;
  /** How far the pace eases after a lost life. */
  easePercent: number;
  livesFromBoss: number;
}

/** How a boss fights for a share of its health. */
export interface Phase {
  /** Sentences on the field at once. */
  heads: number;
  /** It calls minions after each sentence. */
  summons?: boolean;
  /** Their kind, if they are not plain. */
  minion?: Breed;
  /** It fires missiles after each sentence. */
  fires?: boolean;
  /** Its sentences run from the last word to the first. */
  riddles?: boolean;
  /** Its sentence jolts down every few seconds. */
  stomps?: boolean;
  /** Only the next two words show. */
  veils?: boolean;
  /** A slip brings it closer, and a clean word drives it back. */
  lunges?: boolean;
  /** It silences one of the player's best spells. */
  seals?: boolean;
}

export interface Fight {
  id: BossId;
  /** In sentences, as `bossHealth` is. */
  maxHealth: number;
  phaseIndex: number;
  phase: Phase;
  sentences: readonly string[];
  spoken: number;
}

export type HazardPhase = "calm" | "warning" | "active";

export interface QuestState extends T9State {
  seed: string;
  plan: Plan;
  hardship: Hardship;
  /** All that relics and shrines have changed, added up. `slots` is the whole number of passive spells allowed. */
  perks: Record<Stat, number>;
  /** The worlds that are known so far, with the last at the end, and the one that is being played. */
  route: WorldId[];
  world: WorldId;
  targets: QuestTarget[];
  lock: QuestTarget | null;
  dealt: Arrival[];
  /** Hundredths of a key a second. */
  pace: number;
  /** Right keys, and ticks with something to type, since the pace was last measured. */
  measuredKeys: number;
  measuredTicks: number;
  /** The wave's own time. It stops in a freeze, and leaps ahead when the field is empty. */
  clockTicks: number;
  /** In keys, for this stage. */
  longestWord: number;
  /** The kind of enemy that this wave brings in. Its banner is longer, for the tip. */
  debut: Breed | null;
  fight: Fight | null;
  /** The targets are cards, and nothing moves. */
  isDrafting: boolean;
  /** What the cards are, and the choices that follow them before the next stage. */
  choice: Exclude<Choice, "rares"> | null;
  choicesDue: Choice[];
  drafts: number;
  /** In the order taken. */
  spells: HeldSpell[];
  /** The spell that a boss or a hazard has silenced. */
  sealed: SpellId | null;
  wizard: Held<WizardId> | null;
  relics: Held<RelicId>[];
  shrines: ShrineId[];
  /** The prize for this wave, until a life is lost. */
  elite: RelicId | null;
  /** What else acts in this stage: the wizard's rule, the hazard and the monsters. */
  forces: Held<ForceId>[];
  /** Forces, spells and relics by hook, since a replay asks at every key. */
  hooked: Record<Hook, Held[]> & { cast: HeldSpell[] };
  /** Until the next "pulse" hook. 0 in a season without any. */
  pulseTicks: number;
  hazard: HazardPhase;
  /** Scales every fall. */
  windPercent: number;
  /** For the weaver: a word that begins with this letter continues the chain. */
  chainLetter: string;
  /** The least and the most that the multiplier can be. */
  multiplierFloor: number;
  multiplierCeiling: number;
  /** How long the stage has stood cleared. */
  clearedTicks: number;
  /** Ticks of clean typing, up to the season's `fullChargeTicks`. */
  chargeTicks: number;
  freezeTicks: number;
  /** How much longer the field is slow for a wrong letter, and the right keys since the last. */
  runOnTicks: number;
  keysSinceSlip: number;
  /** A breath after a landing, in which nothing arrives. */
  restTicks: number;
  /** Letters that a spell has typed for the player, who may well press them anyway. */
  spareLetters: string;
  /** For drops and flyers. Each stage opens its own, so that rivals on one seed stay in step. */
  luck: Stream;
}

/** Where something happened to a target. */
export interface Hit extends Point {
  id: number;
}

export type QuestEvent =
  | T9Event<QuestTarget>
  /** A spell acts. `hits` is empty if it acts on the wizard. `amount` is letters, ticks or points, as the spell has it. */
  | { type: "spell"; spell: SpellId; from: Point; hits: Hit[]; amount: number }
  /** The same for what is no spell. */
  | { type: "act"; source: ForceId; from: Point; hits: Hit[]; amount: number }
  | { type: "hazard"; phase: HazardPhase }
  /** A relic is gained, or an elite gets away with it. */
  | { type: "relic"; relic: RelicId; isWon: boolean }
  /** The boss's last sentence is typed, in a season that gives it time to fall. */
  | { type: "bossFall" }
  | { type: "charged" }
  | { type: "thaw" }
  | { type: "draft"; cards: QuestTarget[] }
  /** `card` is null for a key that fits no name. */
  | { type: "cardKey"; key: Key; card: QuestTarget | null }
  | { type: "pick"; card: QuestTarget; spell: SpellId; rank: number; replaced: SpellId | null; fused: SpellId[] }
  /** A shrine or a rest raises a spell in hand. */
  | { type: "rank"; spell: SpellId; rank: number }
  /** A card is taken that is no spell. */
  | { type: "choose"; card: QuestTarget; offer: Offer }
  /** The draft ends with no card taken. */
  | { type: "pass" }
  /** `measured` is what the wave showed, in hundredths of a key a second; null when a lost life eased the pace. */
  | { type: "pace"; from: number; measured: number | null }
  /** An enemy or sentence first enters the lowest third. */
  | { type: "danger"; target: QuestTarget }
  /** A landing sweeps these away. */
  | { type: "clear"; hits: Hit[] }
  | { type: "bonus"; reason: "twins" | "flyer" | "boss"; from: Point; points: number }
  | { type: "fade"; target: QuestTarget }
  | { type: "flee"; target: QuestTarget }
  /** Downward for a slip, upward for a clean word. */
  | { type: "lunge"; target: QuestTarget; distance: number }
  | { type: "summon" }
  | { type: "phase"; index: number; sealed: SpellId | null };

export type QuestListener = Listener<QuestState, QuestEvent>;
