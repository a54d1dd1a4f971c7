import { mapTable } from "../../../engine/table.ts";
import type { Language } from "../../../languages/language.ts";
import type { Season } from "../../game.ts";
import type { CardId, SpellId } from "../../ids.ts";
import { lexiconOf, type LanguagePack } from "../../lexicon.ts";
import { director } from "./director.ts";
import { road, tuning } from "./tuning.ts";

export function seasonOf(
  language: Language,
  words: LanguagePack["words"],
  speeches: LanguagePack["speeches"],
  nameOf: (id: SpellId | CardId) => string,
): Season {
  const cardNames = mapTable<CardId, string>(
    { ...road.relics, ...road.shrines, ...road.worlds, rest: 0, camp: 0 },
    nameOf,
  );
  const spellNames = mapTable(tuning.spells, nameOf);
  return { ...tuning, director, lexicon: lexiconOf({ language, words, speeches, spellNames, cardNames }) };
}
