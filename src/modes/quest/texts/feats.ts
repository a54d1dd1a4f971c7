import type { FeatId, Reward, Robe, Wand } from "../../../core/quest/progress/progress.ts";
import { t } from "../../../platform/messages.ts";

export const FEAT_TEXTS: Record<FeatId, string> = {
  firstBoss: t("Beat the Toad King"),
  mastery: t("Raise a spell to three stars"),
  untouched: t("Clear a world with no life lost"),
  clutch: t("Make five last-moment saves in a run"),
  twins: t("Type ten sets of twins in a run"),
  flyers: t("Catch ten flyers in a run"),
  brisk: t("Type a wave at about 30 words a minute"),
  thirdBoss: t("Beat the Kraken"),
  streak: t("Type 30 clean words in a row"),
  purist: t("Hold four spells of one school"),
  rainbow: t("Hold a spell of every school"),
  flawless: t("Beat a boss with no slip"),
  dailies: t("Win five daily quests"),
  course: t("Finish the course under Learn"),
  win: t("Win Quest"),
  scholar: t("Take 30 different spells, over any runs"),
  precise: t("Win with 98% of keys right"),
  swift: t("Type a wave at about 60 words a minute"),
  cursed: t("Win under three curses"),
  accursed: t("Win under six curses"),
  unbroken: t("Win under all ten curses"),
};

const ROBE_NAMES: Record<Robe, string> = {
  violet: t("Own robe"),
  moss: t("Moss robe"),
  ash: t("Ash robe"),
  ocean: t("Ocean robe"),
  crimson: t("Crimson robe"),
  gold: t("Gold robe"),
  snow: t("Snow robe"),
  rose: t("Rose robe"),
  rainbow: t("Rainbow robe"),
  dawn: t("Dawn robe"),
  void: t("Void robe"),
  scholar: t("Scholar's robe"),
};

const WAND_NAMES: Record<Wand, string> = {
  oak: t("Own wand"),
  reed: t("Reed wand"),
  bone: t("Bone wand"),
  coral: t("Coral wand"),
  feather: t("Feather wand"),
  crystal: t("Crystal wand"),
  flame: t("Flame wand"),
  bolt: t("Bolt wand"),
  moon: t("Moon wand"),
  star: t("Star wand"),
  sun: t("Sun wand"),
};

export function rewardName(reward: Reward): string {
  return "robe" in reward ? ROBE_NAMES[reward.robe] : WAND_NAMES[reward.wand];
}
