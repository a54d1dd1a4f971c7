import { table } from "../../core/engine/table.ts";
import type { Language } from "../../core/languages/language.ts";
import type { BossId, Breed, CurseId, SpellId } from "../../core/quest/ids.ts";
import { t } from "../../platform/messages.ts";
import { letterText } from "../../ui/letter-text.ts";

// What a run shows. Each line fits a card at 240 pixels.

const SPELL_EFFECTS: Record<SpellId, string> = table({
  ember: t("Clean words burn the lowest"),
  blast: t("Long clean words explode"),
  pyre: t("Burns enemies that get close"),
  torch: t("Burnt words pass the fire on"),
  meteor: t("Cast: crush the lowest foes"),
  chill: t("Slows enemies that get close"),
  frost: t("Each 5th clean word freezes"),
  shard: t("Cold kills chip the next word"),
  gust: t("End on 7-9 to push all back"),
  winter: t("Cast: freeze the whole field"),
  arc: t("Zaps words that start alike"),
  volt: t("Last key zaps words it starts"),
  jolt: t("The same key twice stuns"),
  dynamo: t("Your cast charges faster"),
  thunder: t("Cast: strike every enemy"),
  shield: t("Blocks a landing each world"),
  grace: t("Now and then forgives a slip"),
  wall: t("Throws all back once a wave"),
  mend: t("Clean words grow a new life"),
  repel: t("Cast: throw every enemy back"),
  guess: t("Predicts the ends of words"),
  amend: t("Corrects a next-door key"),
  echo: t("Some words arrive as twins"),
  omen: t("Strange foes arrive weakened"),
  trance: t("Cast: two keys type a word"),
  greed: t("More score, faster enemies"),
  seven: t("The 7 key pays extra"),
  lure: t("Calls more bonus flyers"),
  loot: t("More power-ups drop"),
  midas: t("Cast: turn enemies to gold"),
});

/** Spells act on a word's keypad digits, whatever typed it. For a typist, one that names a key is worded by its letters. */
export function spellEffect(id: SpellId, { keys }: Language, typesLetters: boolean): string {
  const lettersOf = (from: number, to: number): string =>
    keys
      .slice(from - 2, to - 1)
      .join("")
      .split("")
      .map(letterText)
      .join(" ");
  const byLetters: Partial<Record<SpellId, string>> = {
    gust: t("End on {letters} to push all back", { letters: lettersOf(7, 9) }),
    volt: t("Last letter zaps words it starts"),
    jolt: t("A double letter stuns"),
    amend: t("Now and then corrects a letter"),
    trance: t("Cast: two letters type a word"),
    seven: t("These pay extra: {letters}", { letters: lettersOf(7, 7) }),
  };
  return (typesLetters && byLetters[id]) || SPELL_EFFECTS[id];
}

export function breedTip(breed: Breed, typesLetters: boolean): string {
  return typesLetters && breed === "twins" ? t("Type one, and they all fall.") : BREED_TEXTS[breed][1];
}

export function bossTip(id: BossId, typesLetters: boolean): string {
  return typesLetters && id === "toad" ? t("Type its sentence. It calls minions.") : BOSS_TIPS[id];
}

export const BREED_TEXTS: Record<Breed, [name: string, tip: string]> = table({
  plain: [t("Gobbler"), t("Type its word before it lands.")],
  runner: [t("Runner"), t("Short and fast. Take it first.")],
  flyer: [t("Flyer"), t("Harmless. Catch it for a bonus.")],
  twins: [t("Twins"), t("Same keys: one typing takes all.")],
  armoured: [t("Armoured"), t("A second word hides inside.")],
  splitter: [t("Splitter"), t("It breaks into two short words.")],
  ghost: [t("Ghost"), t("Its letters fade. Remember them.")],
  herald: [t("Herald"), t("It speeds up the rest. Stop it.")],
});

const BOSS_TIPS: Record<BossId, string> = table({
  toad: t("Type its sentence, with no spaces. It calls minions."),
  spinner: t("Its web hides all but the next two words."),
  kraken: t("Two heads speak at once. Take the lower."),
  cinderwing: t("A slip brings it closer. Clean words drive it back."),
  unspeller: t("It seals your best spells, and changes shape twice."),
});

export const CURSE_TEXTS: Record<CurseId, [name: string, hardship: string]> = {
  haste: [t("Haste"), t("Enemies fall faster.")],
  famine: [t("Famine"), t("Fewer power-ups drop.")],
  menagerie: [t("Menagerie"), t("More strange enemies come.")],
  stumble: [t("Stumble"), t("A slip brings the enemy closer.")],
  drought: [t("Drought"), t("Your cast charges slowly.")],
  tyranny: [t("Tyranny"), t("Bosses fall faster.")],
  swarm: [t("Swarm"), t("Waves are longer.")],
  blinkers: [t("Blinkers"), t("Only two cards are dealt.")],
  grudge: [t("Grudge"), t("A lost life eases the pace less.")],
  frailty: [t("Frailty"), t("Bosses give no life.")],
};

const HOW_TO_TYPE = {
  keypad: t("Press the digit under each letter, once."),
  touch: t("Tap the digit under each letter, once."),
  keyboard: t("Type the word, or the digits under it."),
};
const RULE_TIPS = [
  t("A wrong key costs no life. A word that lands does."),
  t("Clean words raise your multiplier. The game follows your pace."),
];

/** For the first waves, by the words gone so far. */
export const FIRST_TIPS = {
  digits: [
    HOW_TO_TYPE,
    t("One press a letter, even if the key has others before it."),
    ...RULE_TIPS,
    t("The digits fade as you learn them."),
  ],
  letters: [
    t("Type a word. Its first letter locks on to it."),
    t("After a slip, just type the right letter. Space and Backspace do nothing."),
    ...RULE_TIPS,
  ],
};
