import { loadSeason } from "../campaign/seasons/index.ts";
import { loadPack, type LanguageCode } from "../languages/registry.ts";
import { HOMOPHONES } from "./homophones.generated.ts";
import type { Lexicon } from "./labels.ts";
import { isHuntLanguage } from "./languages.ts";
import { LEVELS, vocabulary } from "./vocabulary.ts";
import { WORD_FILES, wordsIn } from "./words/index.ts";

/** In the campaign's bank, but not for a small child's screen (model-labelled). */
const TOO_GROWN_UP = new Set(
  `ambush armed arrest arrested arresting bang blackmail blackmailing blow bully burglar burglary buried bury bust busted busting cemetery convict
  convicted coward cowards criminal criminals creep cruel cruelty curse cursed deadly disease diseases divorce divorced drown dynamite evil
  explosive explosives fat fool fools funeral funerals gamble gambler gambling casino casinos gang gangs gangster grave graves graveyard
  handcuffs hate hated hates hating hatred horror inmates jail liar liars missile missiles mob moaning nuts poison poisoned poisoning prison prisoner
  prisoners punch punched punches punching ransom revenge riot sacrifice scalp skull stalking strip torpedo toxic trigger ugly vengeance vicious
  victim victims violated violence violent war wars weapon weapons whip wound wounded wounds shot shots bourbon pint pub saloon tavern bartender`.split(
    /\s+/,
  ),
);

const groupsIn = (text: string): string[][] => wordsIn(text).map((group) => group.split("/"));

async function englishLexicon(): Promise<Lexicon> {
  const builtIn = Array.from(vocabulary());
  const plain = builtIn.map(([word]) => word).filter((word) => /^[a-z]+$/.test(word));
  const words = plain.concat(...(await loadSeason(1)).words);
  return {
    language: "en",
    levels: LEVELS.map((_, level) => builtIn.filter(([, first]) => first === level).map(([word]) => word)),
    bank: Array.from(new Set(words)).filter((word) => !TOO_GROWN_UP.has(word)),
    homophones: groupsIn(HOMOPHONES),
  };
}

/**
 * Labels for an own list, so that the target does not stand out by its language. They are the fairy-tale words of the
 * language's incantations: its long list was not read with small children in mind.
 */
async function labelsOnly(language: LanguageCode): Promise<Lexicon> {
  const { incantations } = (await loadPack(language))!;
  const bank = Array.from(new Set(wordsIn(incantations.join(" ")))).filter((word) => word.length > 1);
  return { language, levels: LEVELS.map(() => []), bank, homophones: [] };
}

export function lexiconOf(language: keyof typeof WORD_FILES): Lexicon {
  const file = WORD_FILES[language];
  return {
    language,
    levels: file.levels.map(wordsIn),
    bank: Array.from(new Set(wordsIn([...file.levels, file.lookAlikes].join(" ")))),
    homophones: groupsIn(file.homophones),
  };
}

export async function loadLexicon(language: LanguageCode = "en"): Promise<Lexicon> {
  if (!isHuntLanguage(language)) return labelsOnly(language);
  return language === "en" ? englishLexicon() : lexiconOf(language);
}
