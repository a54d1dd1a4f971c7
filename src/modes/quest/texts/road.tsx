import type { ComponentChildren } from "preact";
import { phrase } from "../../../core/languages/phrase.ts";
import { relicNumber } from "../../../core/quest/cards.ts";
import type { Changes, Road, Season } from "../../../core/quest/game.ts";
import type { CurseId, RelicId, Stat, WizardId } from "../../../core/quest/ids.ts";
import { t } from "../../../platform/messages.ts";
import { decimal } from "../../../ui/format.ts";
import { rich } from "../../../ui/rich.ts";
import { amountText } from "./spells.tsx";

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

const WIZARD_RULES: Record<WizardId, string> = {
  apprentice: phrase("After every {n} clean words, a bolt destroys the lowest foe."),
  sage: phrase("Words are longer. The longest pay {pay} more, and burn the lowest foes."),
  jester: phrase("A slip costs nothing, but the multiplier stays at {multiplier}."),
  weaver: phrase("Start a word on the last one's last letter: it pays {pay} more, and pushes all back."),
  duelist: phrase("A foe slain in the top half pays {pay} more, and throws a blade. A slip brings it closer."),
};

export function wizardRule({ wizards }: Road, id: WizardId): ComponentChildren {
  const { power, payPercent, multiplier = 0, changes } = wizards[id];
  const rule = rich(WIZARD_RULES[id], {
    n: <em>{power}</em>,
    pay: <em>{payPercent}%</em>,
    multiplier: <em>×{amountText(multiplier / 10, "times")}</em>,
  });
  return [rule, " ", changesText(changes)];
}

const COUNTS: Partial<Record<Stat, string>> = {
  lives: t("Lives"),
  maxLives: t("Most lives"),
  slots: t("Spell slots"),
  bossLives: t("Lives from each boss"),
  ranks: t("Ranks for your spells"),
  picks: t("Spells to choose now"),
  rares: t("Rare spells to choose now"),
  relics: t("Random relics"),
};
const PERCENTAGES: Partial<Record<Stat, string>> = {
  pay: t("Score"),
  fall: t("Enemy speed"),
  charge: t("Charging of your cast"),
  drops: t("Power-ups"),
  power: t("Power of all spells"),
  school: t("Bonus for each spell of a school"),
  crowd: t("Size of waves"),
  bossFall: t("Speed of bosses"),
};
const HARDSHIPS: Stat[] = ["fall", "crowd", "bossFall"];

/** A line for each, as in "Enemy speed -8%": what is gained, and then its price. */
export function changesText(changes: Changes = {}): ComponentChildren {
  const all = Object.entries(changes) as [Stat, number][];
  const isGain = ([stat, by]: [Stat, number]): boolean => by > 0 !== HARDSHIPS.includes(stat);
  return [...all.filter(isGain), ...all.filter((change) => !isGain(change))].map(([stat, by]) => (
    <span key={stat} class={isGain([stat, by]) ? "gain" : "price"}>
      {COUNTS[stat] ?? PERCENTAGES[stat]} {`${by > 0 ? "+" : ""}${decimal(by, 0)}${stat in COUNTS ? "" : "%"} `}
    </span>
  ));
}

/** For those that do more than change a number. */
const RELIC_RULES: Partial<Record<RelicId, [text: string, unit?: "percent" | "seconds"]>> = {
  fang: [phrase("Bosses' lines arrive {n} shorter"), "percent"],
  feather: [phrase("The multiplier never falls below ×{n}")],
  bell: [phrase("A cast also clears swarms, and freezes all for {n}"), "seconds"],
  anchor: [phrase("Holds each wave's first close foe for {n}"), "seconds"],
  ankh: [phrase("Once, it saves your last life")],
  drum: [phrase("Each wave starts by charging your cast {n}"), "percent"],
  candle: [phrase("No world's hazard comes")],
  magnet: [phrase("Power-ups collect themselves")],
  tome: [phrase("New spells start at rank 2")],
};

export function relicEffect(season: Season, id: RelicId): ComponentChildren {
  const [text, unit] = RELIC_RULES[id] ?? [];
  return [
    text && rich(text, { n: <em>{amountText(relicNumber(season, id), unit ?? "times")}</em> }),
    changesText(season.road!.relics[id].changes),
  ];
}
