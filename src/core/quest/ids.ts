// The names that records, history and the screens share. They are of all seasons, so the rules never read
// these lists: they draw from the tables of the season that they are given.

export const SCHOOLS = ["fire", "frost", "storm", "warding", "foresight", "greed"] as const;
export type School = (typeof SCHOOLS)[number];

export const SPELLS_BY_SCHOOL = {
  fire: ["ember", "blast", "pyre", "torch", "meteor", "drake", "wildfire", "phoenix"],
  frost: ["chill", "frost", "shard", "gust", "winter", "hail", "blizzard", "steam"],
  storm: ["arc", "volt", "jolt", "dynamo", "thunder", "cloud", "tempest"],
  warding: ["shield", "grace", "wall", "mend", "repel", "golem", "glacier"],
  foresight: ["guess", "amend", "echo", "omen", "trance", "owl", "oracle"],
  greed: ["greed", "seven", "lure", "loot", "midas", "bribe", "hoard", "jackpot"],
} as const;
export type SpellId = (typeof SPELLS_BY_SCHOOL)[School][number];
export const SPELL_IDS = ([] as SpellId[]).concat(...Object.values(SPELLS_BY_SCHOOL));

export function schoolOf(spell: SpellId): School {
  return SCHOOLS.find((school) => (SPELLS_BY_SCHOOL[school] as readonly SpellId[]).includes(spell))!;
}

export const MAX_RANK = 3;

/** The kinds of enemy. */
// prettier-ignore
export const BREEDS = [
  "plain", "runner", "flyer", "twins", "armoured", "splitter", "ghost", "herald",
  "mote", "missile", "jelly", "imp", "keg", "mimic", "scarab", "brute", "wolf", "knight", "champion",
] as const;
export type Breed = (typeof BREEDS)[number];

export const WORLD_IDS = ["wood", "caves", "deep", "peaks", "citadel", "dunes", "tundra", "crypt"] as const;
export type WorldId = (typeof WORLD_IDS)[number];

/** In the order of their worlds. */
export const BOSS_IDS = ["toad", "spinner", "kraken", "cinderwing", "unspeller", "sphinx", "yeti", "lich"] as const;
export type BossId = (typeof BOSS_IDS)[number];

export type HazardId = "gnats" | "rockfall" | "tide" | "eruption" | "eclipse" | "sandstorm" | "sleet" | "haunting";

export const WIZARD_IDS = ["apprentice", "sage", "jester", "weaver", "duelist"] as const;
export type WizardId = (typeof WIZARD_IDS)[number];

// prettier-ignore
export const RELIC_IDS = [
  "hourglass", "satchel", "crown", "flask", "clover", "lens", "prism", "fang", "skull", "chalice", "feather",
  "bell", "anchor", "ankh", "drum", "candle", "magnet", "tome",
] as const;
export type RelicId = (typeof RELIC_IDS)[number];

// prettier-ignore
export const SHRINE_IDS = [
  "altar", "forge", "well", "idol", "library", "pact", "spring", "tomb", "scales", "throne",
] as const;
export type ShrineId = (typeof SHRINE_IDS)[number];

/** What has a card of its own, and is no spell. */
export type CardId = RelicId | ShrineId | WorldId | "rest" | "camp";

/** What acts on the field, and is no spell. "rules" is a season's own upkeep, which is never shown. */
export type ForceId = WizardId | RelicId | HazardId | Breed | "flames" | "stomp" | "rules";

/** What relics and shrines change. The first eight are counts, and the rest percentage points. */
// prettier-ignore
export const STATS = [
  "lives", "maxLives", "slots", "bossLives", "ranks", "picks", "rares", "relics",
  "pay", "fall", "charge", "drops", "power", "school", "crowd", "bossFall",
] as const;
export type Stat = (typeof STATS)[number];

// prettier-ignore
export const CURSE_IDS = [
  "haste", "famine", "menagerie", "stumble", "drought", "tyranny", "swarm", "blinkers", "grudge", "frailty",
] as const;
export type CurseId = (typeof CURSE_IDS)[number];

/** When a spell or a force can act. `Moment` says what each is told. */
export const HOOKS = [
  "entering",
  "arrival",
  "danger",
  "landing",
  "lock",
  "key",
  "wrongKey",
  "slip",
  "word",
  "cleanWord",
  "wound",
  "pulse",
  "cast",
  "afterCast",
] as const;
export type Hook = (typeof HOOKS)[number];

/** The command that takes a card. Its value is the card's place, from 0. */
export const PICK = 10;
/** The command that casts the active spell. */
export const CAST = 11;
/** The command that ends a draft with no card taken. */
export const PASS = 12;
