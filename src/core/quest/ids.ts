// The names that records, history and the screens share. They are of all seasons, so the rules never read
// these lists: they draw from the tables of the season that they are given.

export const SCHOOLS = ["fire", "frost", "storm", "warding", "foresight", "greed"] as const;
export type School = (typeof SCHOOLS)[number];

export const SPELLS_BY_SCHOOL = {
  fire: ["ember", "blast", "pyre", "torch", "meteor"],
  frost: ["chill", "frost", "shard", "gust", "winter"],
  storm: ["arc", "volt", "jolt", "dynamo", "thunder"],
  warding: ["shield", "grace", "wall", "mend", "repel"],
  foresight: ["guess", "amend", "echo", "omen", "trance"],
  greed: ["greed", "seven", "lure", "loot", "midas"],
} as const;
export type SpellId = (typeof SPELLS_BY_SCHOOL)[School][number];
export const SPELL_IDS = ([] as SpellId[]).concat(...Object.values(SPELLS_BY_SCHOOL));

export function schoolOf(spell: SpellId): School {
  return SCHOOLS.find((school) => (SPELLS_BY_SCHOOL[school] as readonly SpellId[]).includes(spell))!;
}

export const MAX_RANK = 3;

/** The kinds of enemy. */
export const BREEDS = ["plain", "runner", "flyer", "twins", "armoured", "splitter", "ghost", "herald"] as const;
export type Breed = (typeof BREEDS)[number];

/** By world. */
export const BOSS_IDS = ["toad", "spinner", "kraken", "cinderwing", "unspeller"] as const;
export type BossId = (typeof BOSS_IDS)[number];

// prettier-ignore
export const CURSE_IDS = [
  "haste", "famine", "menagerie", "stumble", "drought", "tyranny", "swarm", "blinkers", "grudge", "frailty",
] as const;
export type CurseId = (typeof CURSE_IDS)[number];

/** When a spell can act. `Moment` says what each is told. */
export const HOOKS = [
  "arrival",
  "danger",
  "landing",
  "lock",
  "key",
  "wrongKey",
  "slip",
  "word",
  "cleanWord",
  "cast",
] as const;
export type Hook = (typeof HOOKS)[number];

/** The command that takes a card. Its value is the card's place, from 0. */
export const PICK = 10;
/** The command that casts the active spell. */
export const CAST = 11;
/** The command that ends a draft with no card taken. */
export const PASS = 12;
