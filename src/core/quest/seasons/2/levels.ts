import type { Level } from "../../game.ts";

/** What each level opens. A fusion is listed with the later of its two spells. The menu reads this, so it imports no rules. */
export const LEVELS: readonly Level[] = [
  { wizard: "sage", spells: ["blast", "thunder"], relics: [] },
  { spells: ["hail", "blizzard", "grace"], relics: ["satchel"] },
  { wizard: "jester", spells: ["frost", "glacier", "midas"], relics: ["clover"] },
  { spells: ["cloud", "tempest", "golem", "echo"], relics: ["bell"] },
  { wizard: "weaver", spells: ["owl", "oracle", "shard"], relics: ["prism"] },
  { spells: ["seven", "jackpot", "trance"], relics: ["anchor"] },
  { wizard: "duelist", spells: ["volt"], relics: ["feather"] },
  { spells: ["gust", "steam", "loot"], relics: ["drum"] },
  { spells: ["mend", "phoenix", "amend"], relics: ["skull"] },
  { spells: ["hoard", "jolt"], relics: ["magnet"] },
  { spells: ["torch", "omen"], relics: ["candle"] },
  { spells: ["dynamo", "lure"], relics: ["tome"] },
];

/** The runes at which a level opens. The first level is 1. */
export const runesFor = (level: number): number => 2 * level - 1;
