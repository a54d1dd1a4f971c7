import { words } from "../../../../campaign/seasons/1/words.ts";
import { mapTable, table } from "../../../../engine/table.ts";
import { ENGLISH } from "../../../../languages/en.ts";
import type { Season } from "../../../game.ts";
import { lexiconOf } from "../../../lexicon.ts";
import { director } from "../director.ts";
import { tuning } from "../tuning.ts";
import { speeches } from "./speeches.generated.ts";

const spellNames = mapTable(tuning.spells, (id) => id);

export const season: Season = {
  ...tuning,
  director,
  // The campaign's words, so that a phone downloads one bank for both.
  lexicon: lexiconOf({ language: ENGLISH, words, speeches: table(speeches), spellNames, cardNames: table({}) }),
};
