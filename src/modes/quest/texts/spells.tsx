import type { ComponentChildren } from "preact";
import type { Language } from "../../../core/languages/language.ts";
import { phrase } from "../../../core/languages/phrase.ts";
import type { Season, Spell } from "../../../core/quest/game.ts";
import type { School, SpellId } from "../../../core/quest/ids.ts";
import { t } from "../../../platform/messages.ts";
import { decimal } from "../../../ui/format.ts";
import { letterText } from "../../../ui/letter-text.ts";
import { rich } from "../../../ui/rich.ts";

export const SCHOOL_TEXTS: Record<School, string> = {
  fire: t("Fire takes letters off"),
  frost: t("Frost buys time"),
  storm: t("Storm reads the keypad"),
  warding: t("Warding forgives"),
  foresight: t("Foresight types for you"),
  greed: t("Greed pays"),
};

type Effects = Partial<Record<SpellId, string>>;

/** Two lines of a card at 240 pixels. `{n}` is the spell's number, with its unit. */
const EFFECTS: Required<Effects> = {
  ember: phrase("A clean word burns {n} of its length off the lowest foe"),
  blast: phrase("A long clean word blasts {n} of its length off all foes"),
  pyre: phrase("Burns {n} off each foe that gets close"),
  torch: phrase("A burnt word passes on {n} of its length as fire"),
  meteor: phrase("Cast: crush {n} of typing, lowest foes first"),
  drake: phrase("A drake breathes {n} of all you type at the lowest foes"),
  wildfire: phrase("Every word sets {n} of its length alight on all foes"),
  phoenix: phrase("Breathes {n} of all you type, and blocks a landing each world"),
  chill: phrase("Slows foes that get close by {n}"),
  frost: phrase("Each 5th clean word freezes all, for {n} of your typing time"),
  shard: phrase("A slowed or frozen word chips {n} of its length off the lowest"),
  gust: phrase("End a word on {keys} to push all back by {n} of its time"),
  winter: phrase("Cast: freeze the whole field for {n}"),
  hail: phrase("Drops {n} of all you type on every foe, as hail"),
  blizzard: phrase("All foes fall {n} slower, under hail"),
  steam: phrase("Each 5th clean word pushes all back, and scalds {n} of the five"),
  arc: phrase("Lightning leaps from each word, burning {n} of its length"),
  volt: phrase("A word burns {n} off foes that start on its last key"),
  jolt: phrase("The same key twice stuns the lowest foe for {n} keys"),
  dynamo: phrase("Your cast charges {n} faster"),
  thunder: phrase("Cast: burn {n} off every foe, and destroy any with one letter left"),
  cloud: phrase("A cloud saves {n} of all you type, to strike the longest word"),
  tempest: phrase("Lightning sends {n} of all you type through every foe"),
  shield: phrase("Blocks a landing each world"),
  grace: phrase("Forgives a slip once in {n} keys"),
  wall: phrase("A wall throws all foes back, by {n} a wave"),
  mend: phrase("A new life for each {n} of clean typing"),
  repel: phrase("Cast: throw every foe back {n}"),
  golem: phrase("A golem saves {n} of all you type, to smash a foe that is close"),
  glacier: phrase("A great wall holds five times, and freezes all for {n} a wave"),
  guess: phrase("Predicts {n} of each word that you begin"),
  amend: phrase("Corrects a next-door key once in {n} keys"),
  echo: phrase("{n} of foes copy a word on the field, and fall with it"),
  omen: phrase("Strange foes and bosses' lines arrive {n} shorter"),
  trance: phrase("Cast: two keys finish a word, for {n} of typing"),
  owl: phrase("An owl saves {n} of all you type, to snatch the highest foe"),
  oracle: phrase("Predicts {n} of each word, and its owl hunts on"),
  greed: phrase("Words pay {n} more, but foes fall a little faster"),
  seven: phrase("The 7 key pays {n} more, and flings a coin at a foe"),
  lure: phrase("Calls a flyer for each {n} of typing. Caught, it freezes all"),
  loot: phrase("Drops a power-up for each {n} of typing"),
  midas: phrase("Cast: turn {n} of typing to gold, at six times the pay"),
  bribe: phrase("{n} of foes are paid off as they arrive"),
  hoard: phrase("A clean word flings coins: {n} of its length × your multiplier"),
  jackpot: phrase("Each 7th word rains coins: {n} of the seven, at double pay"),
};

/** Spells act on a word's keypad digits, whatever typed it. For a typist, one that names a key is worded by its letters. */
const EFFECTS_BY_LETTERS: Effects = {
  volt: phrase("A word burns {n} off foes that start on its last letter"),
  jolt: phrase("A double letter stuns the lowest foe for {n} keys"),
  amend: phrase("Corrects a wrong letter once in {n} keys"),
  seven: phrase("These pay {n} more, and fling a coin: {keys}"),
};

/** Those that did something else in season 1. */
const FIRST_EFFECTS: Effects = {
  arc: phrase("A word burns {n} off foes that start on its first key"),
  jolt: phrase("The same key twice stuns"),
  seven: phrase("These pay {n} more: {keys}"),
  lure: phrase("Calls a flyer for each {n} of typing"),
};

/** As in "15%" or "2.5 s". */
export function amountText(value: number, unit: Spell["unit"] = "percent"): string {
  const number = decimal(value, value < 10 && !Number.isInteger(value) ? 1 : 0);
  return unit === "percent" ? `${number}%` : unit === "seconds" ? t("{seconds} s", { seconds: number }) : number;
}

function keysText(id: SpellId, { captions }: Language, typesLetters: boolean): string {
  const lettersOn = (digit: number): string[] => captions[digit - 2]!.split("").map(letterText);
  if (id === "seven") return typesLetters ? lettersOn(7).join(" ") : "7";
  return typesLetters ? `${lettersOn(7)[0]}-${lettersOn(9).pop()}` : "7-9";
}

export function spellEffect(season: Season, id: SpellId, value: number, typesLetters: boolean): ComponentChildren {
  const text = (!season.road && FIRST_EFFECTS[id]) || (typesLetters && EFFECTS_BY_LETTERS[id]) || EFFECTS[id];
  return rich(text, {
    n: <em>{amountText(value, season.spells[id].unit)}</em>,
    keys: keysText(id, season.lexicon.language, typesLetters),
  });
}
