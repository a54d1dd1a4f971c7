import type { Marks } from "../../engine/mode-rules.ts";
import type { Level } from "../game.ts";
import { BOSS_IDS, BREEDS, RELIC_IDS, SHRINE_IDS, SPELL_IDS, WIZARD_IDS, WORLD_IDS } from "../ids.ts";
import type { BossId, Breed, RelicId, ShrineId, SpellId, WizardId, WorldId } from "../ids.ts";
import { LEVELS, runesFor } from "../seasons/2/levels.ts";
import { MAX_CURSE } from "../setup.ts";
import type { DeedId } from "./marks.ts";

// All of this follows from `Overview.marks`, and so from history. It needs no rules, so the menu can ask.

// The first of each is the wizard's own. They change looks only.
// prettier-ignore
export const ROBES = [
  "violet", "moss", "ash", "ocean", "crimson", "gold", "snow", "rose", "rainbow", "dawn", "void", "scholar",
] as const;
// prettier-ignore
export const WANDS = [
  "oak", "reed", "bone", "coral", "feather", "crystal", "flame", "bolt", "moon", "star", "sun",
] as const;
export type Robe = (typeof ROBES)[number];
export type Wand = (typeof WANDS)[number];
export type Reward = { robe: Robe } | { wand: Wand };

type Count = (marks: Marks) => number;

const runsWith =
  (mark: string): Count =>
  (marks) =>
    marks[mark] ?? 0;
const did = (deed: DeedId): Count => runsWith(`deed ${deed}`);
const beat = (boss: BossId): Count => runsWith(`beat ${boss}`);
const spellsTaken: Count = (marks) => SPELL_IDS.filter((id) => marks[`spell ${id}`]).length;

/** 0 before a win, and then one more than the most curses that a win has borne. */
const winLevel: Count = (marks) => {
  let level = MAX_CURSE + 1;
  while (level > 0 && !marks[`won ${level - 1}`]) level--;
  return level;
};
const cursesBorne: Count = (marks) => Math.max(0, winLevel(marks) - 1);

/** One for each run that reached wave 4, where the first runner comes, one for the first boss, and one for the last. */
const runesOf: Count = (marks) => runsWith("met runner")(marks) + beat("toad")(marks) + beat("unspeller")(marks);

/** Roughly from easy to hard. marks.ts says what each deed is. Goals are fixed, so a new season takes no reward away. */
const FEATS = {
  firstBoss: [beat("toad"), 1, { robe: "moss" }],
  mastery: [did("mastery"), 1, { wand: "reed" }],
  untouched: [did("untouched"), 1, { robe: "snow" }],
  clutch: [did("clutch"), 1, { wand: "bone" }],
  twins: [did("twins"), 1, { robe: "rose" }],
  flyers: [did("flyers"), 1, { wand: "feather" }],
  brisk: [did("brisk"), 1, { wand: "flame" }],
  thirdBoss: [beat("kraken"), 1, { robe: "ocean" }],
  streak: [did("streak"), 1, { wand: "crystal" }],
  purist: [did("purist"), 1, { robe: "crimson" }],
  rainbow: [did("rainbow"), 1, { robe: "rainbow" }],
  flawless: [did("flawless"), 1, { wand: "coral" }],
  dailies: [did("dayWon"), 5, { robe: "dawn" }],
  course: [runsWith("learn graduate"), 1, { robe: "scholar" }],
  win: [winLevel, 1, { robe: "gold" }],
  scholar: [spellsTaken, 30, { wand: "moon" }],
  precise: [did("precise"), 1, { wand: "star" }],
  swift: [did("swift"), 1, { wand: "bolt" }],
  cursed: [cursesBorne, 3, { robe: "ash" }],
  accursed: [cursesBorne, 6, { wand: "sun" }],
  unbroken: [cursesBorne, 10, { robe: "void" }],
} satisfies Record<string, [count: Count, goal: number, reward: Reward]>;

export type FeatId = keyof typeof FEATS;

export interface Feat {
  id: FeatId;
  /** Up to `goal`, at which it is done. */
  count: number;
  goal: number;
  reward: Reward;
}

export interface Unlocks {
  /** The spellbook. A spell is "seen" once it has been on a card. */
  spells: Record<SpellId, "unknown" | "seen" | "taken">;
  breeds: Breed[];
  bosses: Record<BossId, "unknown" | "met" | "beaten">;
  relics: RelicId[];
  shrines: ShrineId[];
  worlds: WorldId[];
  runes: number;
  /** How many of `LEVELS` are open, and the runes at which the next opens. */
  level: number;
  next: { runes: number; opens: Level } | null;
  /** Those that can be played, and those that have won. */
  wizards: WizardId[];
  wizardWins: WizardId[];
  /** A run may be started with from 0 to this many curses. */
  openCurses: number;
  feats: Feat[];
  robes: Robe[];
  wands: Wand[];
}

export function progressOf(marks: Marks = {}): Unlocks {
  const spells = {} as Unlocks["spells"];
  const bosses = {} as Unlocks["bosses"];
  for (const id of SPELL_IDS) spells[id] = marks[`spell ${id}`] ? "taken" : marks[`card ${id}`] ? "seen" : "unknown";
  for (const id of BOSS_IDS) bosses[id] = marks[`beat ${id}`] ? "beaten" : marks[`met ${id}`] ? "met" : "unknown";
  const robes: Robe[] = [ROBES[0]];
  const wands: Wand[] = [WANDS[0]];
  const feats = (Object.keys(FEATS) as FeatId[]).map((id): Feat => {
    const [countOf, goal, reward]: [Count, number, Reward] = FEATS[id];
    const count = Math.min(goal, countOf(marks));
    if (count === goal && "robe" in reward) robes.push(reward.robe);
    if (count === goal && "wand" in reward) wands.push(reward.wand);
    return { id, count, goal, reward };
  });
  const isMet = (id: string): boolean => Boolean(marks[`met ${id}`]);
  const runes = runesOf(marks);
  const level = LEVELS.filter((_, index) => runes >= runesFor(index + 1)).length;
  const opens = LEVELS[level];
  return {
    spells,
    breeds: BREEDS.filter(isMet),
    bosses,
    relics: RELIC_IDS.filter(isMet),
    shrines: SHRINE_IDS.filter(isMet),
    worlds: WORLD_IDS.filter((id, index) => isMet(id) || bosses[BOSS_IDS[index]!] !== "unknown"),
    runes,
    level,
    next: opens ? { runes: runesFor(level + 1), opens } : null,
    wizards: WIZARD_IDS.filter((id) => !LEVELS.slice(level).some(({ wizard }) => wizard === id)),
    wizardWins: WIZARD_IDS.filter((id) => marks[`won ${id}`]),
    openCurses: Math.min(MAX_CURSE, winLevel(marks)),
    feats,
    robes,
    wands,
  };
}

/** The progress that there would be without one run, to tell what that run opened. `marks` must include the run's. */
export function progressBefore(marks: Marks = {}, runMarks: readonly string[] = []): Unlocks {
  const before = { ...marks };
  for (const mark of runMarks) before[mark] = Math.max(0, (before[mark] ?? 0) - 1);
  return progressOf(before);
}
