import { mapTable, table } from "../../../engine/table.ts";
import type { Pack } from "../../../languages/pack.ts";
import type { Season } from "../../game.ts";
import { lexiconOf } from "../../lexicon.ts";
import { director } from "./director.ts";
import { tuning } from "./tuning.ts";

const seasons = new Map<Pack, Season>();

function build({ language, words, incantations, spells }: Pack): Season {
  // Every boss draws on them all, since it needs many of the one length that suits the player.
  const speeches = mapTable(tuning.bosses, () => ({ book: null, sentences: incantations }));
  return {
    ...tuning,
    director,
    lexicon: lexiconOf({
      language,
      words,
      speeches,
      spellNames: mapTable(tuning.spells, (id) => spells[id]!),
      cardNames: table({}),
    }),
  };
}

/** Built once, so that its twins are found once. */
export function seasonIn(pack: Pack): Season {
  if (!seasons.has(pack)) seasons.set(pack, build(pack));
  return seasons.get(pack)!;
}
