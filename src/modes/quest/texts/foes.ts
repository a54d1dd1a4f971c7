import type { Season } from "../../../core/quest/game.ts";
import { BOSS_IDS, WORLD_IDS, type BossId, type Breed, type HazardId, type WorldId } from "../../../core/quest/ids.ts";
import { t } from "../../../platform/messages.ts";
import { BOSS_NAMES, WORLD_NAMES } from "../../t9/view/names.ts";

type Texts = [name: string, tip: string];

// Quest's first five worlds and bosses are the campaign's.
const WORLDS = [...WORLD_NAMES, t("Shifting Dunes"), t("Howling Tundra"), t("Silent Crypt")];
const BOSSES = [...BOSS_NAMES, t("The Sphinx"), t("Grandmother Yeti"), t("The Lich")];

export const worldName = (id: WorldId): string => WORLDS[WORLD_IDS.indexOf(id)]!;
export const bossName = (id: BossId): string => BOSSES[BOSS_IDS.indexOf(id)]!;

export const BREED_TEXTS: Record<Breed, Texts> = {
  plain: [t("Gobbler"), t("Type its word before it lands.")],
  runner: [t("Runner"), t("Short and fast. Take it first.")],
  flyer: [t("Flyer"), t("Harmless. Catch it for a bonus.")],
  twins: [t("Twins"), t("Same keys: one typing takes all.")],
  armoured: [t("Armoured"), t("A second word hides inside.")],
  splitter: [t("Splitter"), t("It breaks into two short words.")],
  ghost: [t("Ghost"), t("Its letters fade. Remember them.")],
  herald: [t("Herald"), t("It speeds up the rest. Stop it.")],
  mote: [t("Motes"), t("One key each. They sting, but take no life.")],
  missile: [t("Missile"), t("One key stops it. If it lands, it takes a life.")],
  jelly: [t("Jelly"), t("It stalls, and then it darts.")],
  imp: [t("Imp"), t("It spits motes while it lives.")],
  keg: [t("Keg"), t("Type it to blast all the others.")],
  mimic: [t("Mimic"), t("It leaps with a second word, and leaves a power-up.")],
  scarab: [t("Scarab"), t("It bursts into motes.")],
  brute: [t("Brute"), t("Long and slow. Each key knocks it back.")],
  wolf: [t("Wolves"), t("When one falls, the pack leaps.")],
  knight: [t("Knight"), t("No spell can hurt it.")],
  champion: [t("Champion"), t("Three words deep. It guards a relic.")],
};

export function breedTip(breed: Breed, typesLetters: boolean): string {
  return typesLetters && breed === "twins" ? t("Type one, and they all fall.") : BREED_TEXTS[breed][1];
}

const BOSS_TIPS: Record<BossId, string> = {
  toad: t("Type its sentence, with no spaces. It calls minions."),
  spinner: t("Its web hides all but the next two words."),
  kraken: t("When two heads speak at once, take the lower."),
  cinderwing: t("A slip brings it closer. Clean words drive it back."),
  unspeller: t("It seals your best spells, and changes shape twice."),
  sphinx: t("It speaks in riddles, last word first. Type them as they stand."),
  yeti: t("Each stomp shakes her sentence down."),
  lich: t("It seals your best spells, and raises the dead."),
};

export function bossTip(id: BossId, typesLetters: boolean): string {
  return typesLetters && id === "toad" ? t("Type its sentence. It calls minions.") : BOSS_TIPS[id];
}

const HAZARD_TEXTS: Record<HazardId, string> = {
  gnats: t("Gnats: swarms of motes."),
  rockfall: t("Rockfall: stop each stone with its key."),
  tide: t("Tide: all foes fall faster for a time."),
  eruption: t("Eruption: foes jolt down, and cinders rain."),
  sandstorm: t("Sandstorm: only the lowest two words show."),
  sleet: t("Sleet: foes arrive with a word of ice on top."),
  haunting: t("Haunting: each word leaves a wisp behind."),
  eclipse: t("Eclipse: your best spell is sealed for a time."),
};

export const hazardText = ({ road }: Season, world: WorldId): string => HAZARD_TEXTS[road!.worlds[world].hazard];
