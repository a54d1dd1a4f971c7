import { mapTable } from "../../../engine/table.ts";
import type { Pack } from "../../../languages/pack.ts";
import type { Season } from "../../game.ts";
import { seasonOf } from "./season.ts";
import { tuning } from "./tuning.ts";

const seasons = new Map<Pack, Season>();

function build({ language, words, incantations, speeches, spells, cards }: Pack): Season {
  // A boss with no lines of its own draws on all the incantations.
  const lines = mapTable(tuning.bosses, (id) => ({ book: null, sentences: speeches[id] ?? incantations }));
  // The first world and the last are on no signpost, and so have no name to type.
  return seasonOf(language, words, lines, (id) => spells[id] ?? cards[id] ?? "");
}

/** Built once, so that its twins are found once. */
export function seasonIn(pack: Pack): Season {
  if (!seasons.has(pack)) seasons.set(pack, build(pack));
  return seasons.get(pack)!;
}
