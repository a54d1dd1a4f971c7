import type { School } from "../../../core/quest/ids.ts";
import type { FeatId, Robe, Wand } from "../../../core/quest/progress/progress.ts";
import { t } from "../../../platform/messages.ts";

export const SCHOOL_TEXTS: Record<School, string> = {
  fire: t("Fire takes letters off"),
  frost: t("Frost buys time"),
  storm: t("Storm reads the keypad"),
  warding: t("Warding forgives"),
  foresight: t("Foresight types for you"),
  greed: t("Greed pays"),
};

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
  scholar: t("Take every spell, over any runs"),
  precise: t("Win with 98% of keys right"),
  swift: t("Type a wave at about 60 words a minute"),
  cursed: t("Win under three curses"),
  accursed: t("Win under six curses"),
  unbroken: t("Win under all ten curses"),
};

export const ROBE_NAMES: Record<Robe, string> = {
  violet: t("Violet robe"),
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

export const WAND_NAMES: Record<Wand, string> = {
  oak: t("Oak wand"),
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

/** The way home, from the last world to the first, and the morning after. */
export const ENDING_LINES = [
  t("The Unspeller comes apart, letter by letter. Every word it swallowed flies free."),
  t("Old Cinderwing gets back the word for warm, and curls up to sleep."),
  t("The Kraken finds its lullaby. The deep goes still."),
  t("The Gem Spinner weaves its first true story, and shows all of it."),
  t("The Toad King learns to say please."),
  t("Morning. All the words are home, and the first one spoken is your name."),
];
