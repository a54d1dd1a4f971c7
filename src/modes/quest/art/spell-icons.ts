import { table } from "../../../core/engine/table.ts";
import { Bitmap } from "../../../canvas/art/bitmap.ts";
import { INK, lit, mix, shaded, WHITE, type Colour } from "../../../canvas/art/colour.ts";
import { schoolOf as schoolById, type School, type SpellId } from "../../../core/quest/ids.ts";

export const ICON_SIZE = 13;

export const SCHOOL_COLOURS: Record<School, Colour> = {
  fire: 0xff7a2e,
  frost: 0x7fdcff,
  storm: 0xfff04a,
  warding: 0x6fe88a,
  foresight: 0xd98cff,
  greed: 0xffb92e,
};

/** Nine by nine. A row of five is mirrored about its last pixel. */
const GRIDS: Record<SpellId, string> = table({
  ember: `....M.... ...MM.... ...MMM.M. .M.MLMMM. .MMMLLMM. MMMLLLMMM MMLLwLLMM .MLwwwLM. ..DLwLD..`,
  blast: `M...L .M..L ..MML ..MLw LLLww ..MLw ..MML .M..L M...L`,
  pyre: `....M .M..M .M.ML MMMML MLMLw .MLLw bb.ML ..bbb bb...`,
  torch: `...MM.... ..MMLM... ..MLwMM.. ..MLwLM.. ...MLM... ..wwwww.. ...bbb... ....b.... ....b....`,
  meteor: `M..M..... .M..M.... ..MM.M... M.MLMMM.. .M.MLLLM. ..MMLwwLM ...MLwwLM ....MLLM. .....MM..`,
  chill: `wwwww LMLML LM.ML L..ML L..ML ...ML ....L ....L ....w`,
  frost: `...L. .L..L ..M.M L..MM .LMMw L..MM ..M.M .L..L ...L.`,
  shard: `.......ww .....LLwM ....LLwM. ...LLwMM. ..LLwMM.. ..LwMM..w .LwMM.... .wM...L.. w...w....`,
  gust: `.....LL.. .......L. LLLLLLL.. ......... wwwwwwww. ........w MMMM..ww. ....M.... ..MM.....`,
  winter: `...ww .wwww wwwww LLLLL ..... .w..w ..... w..w. .....`,
  arc: `ww.....ww ww.....ww .M.....M. .MM...MM. ..M...M.. .MM.w.MM. ..MMwMM.. ...MwM... ....w....`,
  volt: `....LLLL. ...LMMD.. ..LMMD... .LMMMMMM. ...DMMD.. ...LMD... ..LMD.... ..MD..ww. .M....ww.`,
  jolt: `..LL...LL .LM...LM. LM...LM.. MMMM.MMMM ..MD...MD .MD...MD. .M....M.. w....w... .........`,
  dynamo: `...www... .wwwwwww. .w.....w. .w...M.w. .w..MM.w. .w.MMM.w. .w.MM..w. .w.M...w. .wwwwwww.`,
  thunder: `..www.... .wwwwwww. wwwwwwwww .DDDMMDD. ...MM.... ..MMMMM.. ....MM... ...MM.... ...M.....`,
  shield: `LLLLL LMMMw LMMMw Lwwww LMMMw .MMMw .DMMw ..DMM ....D`,
  grace: `..yyy .y... ..yyy L.... LL... MLL.w .MLLw ..MMw ....w`,
  wall: `L.L.L LLLLL MMDMM MMDMM DDDDD DMMMD DMMMD DDDDD MMDMM`,
  mend: `.LL.. LMMM. LMMMw MMMww MMMMw .MMMM ..DMM ...DM ....D`,
  repel: `....w ...ww ..ww. .ww.L ...LL ..LL. .LL.M ...MM ..MM.`,
  guess: `..LLLLL.. .LL...LL. .LL...LL. .....LL.. ....MM... ....MM... ......... .w..w..w. .........`,
  amend: `......... ........w .......wL ......wL. L....wL.. LM..wL... .LMwL.... ..LL..... .MMMMMMM.`,
  echo: `LLLLLL... L....L... L....L... L..wwwwww L..wMMMMw LLLwMMMMw ...wMMMMw ...wMMMMw ...wwwwww`,
  omen: `..... ...LL .LLww LwwMM wwwMk LwwMM .LLww ...LL .....`,
  trance: `.LLLLLLL. L.......L L..MMMM.L L.M....ML L.M.ww.ML L.M..w.M. L..MM.M.. .L....... ..LLLLL..`,
  greed: `..b.b ...bb ...ww ..bbb .bbbM bbbMM bbbMM bbbbM .bbbb`,
  seven: `.LLLLLLL. .MMMMMMM. .....LMD. ....LMD.. ....MD... ...LMD... ...MD.... ...MD.... ...MD....`,
  lure: `......www ....wwwLw ...wwLLw. ..wwLMww. ..wLMww.. ..wMww... ..Mww.... .M....... M........`,
  loot: `..... .bbbb bMbbb bMbbb MMMMw bMbMw bMbbb bMbbb MMMMM`,
  midas: `w...w L...L LL.LL LMLMM LMMMM MMMMr MMMMM DDDDD .....`,
});

/** The list of spells goes school by school. */
export function schoolOf(spell: SpellId): School {
  return schoolById(spell);
}

export function spellIcon(spell: SpellId): Bitmap {
  const M = SCHOOL_COLOURS[schoolOf(spell)];
  const grid = GRIDS[spell].replace(/\S+/g, (row) => (row.length > 5 ? row : row + row[3] + row[2] + row[1] + row[0]));
  const palette = { L: lit(M), M, D: shaded(M), w: WHITE, k: INK, y: 0xffe066, b: 0xb87a40, r: 0xf0354f };
  const isEdge = (at: number): number => Number(at % (ICON_SIZE - 1) === 0);
  return new Bitmap(ICON_SIZE, ICON_SIZE)
    .paint(0, 0, ICON_SIZE, ICON_SIZE, (x, y) => [mix(INK, M, 0.14), shaded(M), null][isEdge(x) + isEdge(y)] ?? null)
    .stamp(Bitmap.fromGrid(grid, palette), 2, 2);
}
