import { Bitmap } from "../../../canvas/art/bitmap.ts";
import { INK, lit, mix, shaded, WHITE, type Colour } from "../../../canvas/art/colour.ts";
import { schoolOf, type CurseId, type RelicId, type ShrineId, type SpellId } from "../../../core/quest/ids.ts";
import { SCHOOL_COLOURS } from "./schools.ts";

const ICON_SIZE = 13;

// Each grid is nine by nine. A row of five is mirrored about its last pixel. L, M and D are shades of the icon's colour.

const SPELLS: Record<SpellId, string> = {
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
  drake: `..w.. L.wMM LMMMM LDkMM LDMMM D.MkM ..DMM ...yy ....y`,
  wildfire: `....M M..MM M.MML MMMLL MLMLw MLLLw LLwLw LwwwL bbbbb`,
  phoenix: `L...y ML..w MML.L DMMLL .DMML ..DMM ...ML ..M.L .M..M`,
  hail: `..www .wwww wwwww .DDDD ..... .L..L .M..M ..L.. ..M..`,
  blizzard: `.wwwww..L w.....w.. ..LLL..w. .L...L.w. .L.w.L.w. .L..L..w. ..L...w.. L..www..L .L....L..`,
  steam: `.w..w w..w. .w..w w..w. ..... .LLLL LMMMM DMMMM .r.yr`,
  cloud: `...ww .wwww wwkww wwwww .DDDD ....M ...MM ....M ....L`,
  tempest: `.wwww wwwww wwwkL DDDDD .M..M M..M. MM.MM .M..M w...w`,
  golem: `..sss ..sLs ..sss sssss ssSsM ssSss SS.ss ..ss. .SSS.`,
  glacier: `....w .w.cw .c.cw cwccw cwccw cwScw cwSSw SSSSS MMMMM`,
  owl: `.L... .LMMM Mwwww Mwkww MwwwM MMMMy DMLML .DMLM ..y..`,
  oracle: `.L..L ..... ..MMM .Mwww MwwLk .Mwww ..MMM ..... .L..L`,
  bribe: `...MMM... ..MLwLM.. ..MLwLM.. ...MMM... ......... bb..bbb.. bbbbbbbbb bbbbbbb.. bb.......`,
  hoard: `..... ....w ...LL ..LMc .LMML .MrMM LMMLM MLMMr DDDDD`,
  jackpot: `..rrr .ryyy ry.cc y.c.. ..LwL .LMMM .SSSS .sSSS ..SSS`,
};

const OTHERS: Record<RelicId | ShrineId | "rest", [Colour, string]> = {
  hourglass: [0xffd890, `.bbbb .w... .wMMM ..wMM ...wM ..w.M .w..M .wMMM .bbbb`],
  satchel: [0xc8884a, `..DDD .D... .D... LLLLL MMMMM DDDDy MMMMy MMMMM .DDDD`],
  crown: [0xffc93c, `..... w...w L...L LL.LL LMLMM MMcMr MMMMM DDDDD .....`],
  flask: [0xf0557a, `...bb ...ww ...w. ..w.. .wLLL wLMMM wMMMM wDMMM .wwww`],
  clover: [0x58d868, `.LM.. LMMM. MMMM. .MMML ...LD .MMML LMMM. MMMD. .DD.D`],
  lens: [0x7fdcff, `..yyy.... .yLwMy... yLwMMMy.. yLMMMMy.. yMMMMDy.. .yMMDy... ..yyybb.. ......bb. .......bb`],
  prism: [0xd6e6ff, `....L.... ....L.... ...LML... ...LML.rr wwLMMMLyy ..LMMMLcc .LMMMMML. .LMMMMML. LLLLLLLLL`],
  fang: [0xeee6d2, `.rrrrr... .LLMMMD.. .LLMMMD.. ..LMMMD.. ..LMMMD.. ...LMMD.. ...LMD... ..LMD.... .LD......`],
  skull: [0xeee6d2, `..LLL .LMMM LMMMM MkkMM MkrMM DMMMk ..MMM ..MkM ..DDD`],
  chalice: [0xffc93c, `.Lccc .LMMM .LMMr .DMMM ..DMM ....M ....M ...LM ..DDD`],
  feather: [0xff9ad0, `......LLL ....LLMwM ...LMMwMD ..LMMwMD. ..LMwMMD. .LMwMDD.. .LwMD.... .wD...... w........`],
  bell: [0xf0b020, `....b ...LL ..LMM ..LMM ..LMM .LMMM LMMMM DDDDD ....w`],
  anchor: [0x9fb0cc, `...LL ...L. ....M ..LLL ....M L...M ML..M .MMMM ...DD`],
  ankh: [0x5ce0d0, `...LL ..L.. ..M.. ...MM .LLLL .DDDM ....M ....M ...DD`],
  drum: [0xe0485a, `b.... .b... ..www .wwww .yyyy .MyMM .MMyM .DDDy .yyyy`],
  candle: [0xeee6d2, `....y ...yy ...yw ....k ...LL ...MM ...MM .b.DD .bbbb`],
  magnet: [0xf0354f, `..LLL .LMMM LMMD. MMD.. MMD.. MMD.. www.. sss.. .....`],
  tome: [0x7a8cff, `.LLLLLLL. .DMMMMMMw .DMMyMMMw .DMyyyMMw .DMMyMMMw .DMMMMMMw .DMMMMMMw .DwwwwwwD ..DDDDDD.`],
  altar: [0xe0485a, `....M ...ML ...MM ..... sssss .SSSS ..ssM ..ssM .SSSS`],
  forge: [0xff7a2e, `..M...M.. ....L.... ...MMM... sssssssss .Ssssssss ...SssS.. ...SssS.. ..ssssss. .SSSSSSSS`],
  well: [0x5cb8ff, `..rrr .rrrr rrrrr .b..w .b..b .b... sMMMM ssSss SsssS`],
  idol: [0xffc93c, `.L.LL .LLMM .MrrM .MMMM .Mkkk .DMMM ..DMM .ssss SSSSS`],
  library: [0xd98cff, `......c.. rr....c.. rr.MM.cc. yy.MM.cc. rr.ww.cc. rr.MM..cc yy.MM..cc rr.MM..cc bbbbbbbbb`],
  pact: [0xeee6d2, `.LLLLLLL. .MMMMMMMD .MSSSSM.. .MMMMMM.. .MSSSMM.. .MMMMrr.. .MMMrrrr. DMMMMrr.. .DDD.r.r.`],
  spring: [0x7fdcff, `..LL. .L..L L...M ....M M...M ....M sMMLM sssss .SSSS`],
  tomb: [0x9fb0cc, `...LL ..LMM .LMMk .LMkk .LMMk .LMMk .LMMM .DDDD bbbbb`],
  scales: [0xffc93c, `....L .MMMM .w..M w.w.M w.w.M LLL.M .D..M ....M ..DDD`],
  throne: [0xffc93c, `..L.L ..MMM ..Mrr ..Mrr L.Mrr MMMMM Mrrrr DDDDD D....`],
  rest: [0xff7a2e, `....M.... ...MM.M.. ..MMLMM.. ..MLwLM.. ..MLwLM.. bb.MLM.bb ..bbbbb.. bbb...bbb .s.s.s.s.`],
};

const CURSED = 0xc07aff;

const CURSES: Record<CurseId, string> = {
  haste: `.L... .ML.. ..ML. ...ML .L..M .ML.. ..ML. ...ML ....M`,
  famine: `..... ..w.. ..... ..... LLLLL M.... .M... ..MMM ..DDD`,
  menagerie: `..LL. ..MM. L.MM. ML... MM.LL ..LMM .LMMM .MMMM ..DD.`,
  stumble: `..LL..... ..MM..... ...MLLL.. .LMMM.... L..MM.... ...M.M... ..M...M.. .M...ss.. DDDDssssD`,
  drought: `....L ...L. ...L. ..L.. .L..D .M.D. .M..D ..M.. ...MM`,
  tyranny: `L...L LL.LL MMMMM ..... .wwww .wkkw .wwww ..wwk ..w.w`,
  swarm: `w.w...w.w .M.....M. .M.w.w.M. ....M.... ....M.... w.w...w.w .M.....M. .M.....M. .........`,
  blinkers: `......r.. ..MMMr... .MwwrwM.. MwwkrwwM. MwwrkwwM. .MwrwwM.. ..rMMM... .r....... .........`,
  grudge: `L.... ML... .ML.. .wML. .wrw. ..... ..... ..MMM .M...`,
  frailty: `.LL...LL. LMMM.MMML LMMM..MMM MMMMM.MMM .MMM.MMM. ..MM..M.. ...MM.... ....M.... .........`,
};

export type IconId = SpellId | RelicId | ShrineId | CurseId | "rest";

function drawingOf(id: IconId): [Colour, string] {
  if (id in SPELLS) return [SCHOOL_COLOURS[schoolOf(id as SpellId)], SPELLS[id as SpellId]];
  return id in CURSES ? [CURSED, CURSES[id as CurseId]] : OTHERS[id as RelicId];
}

export function iconOf(id: IconId): Bitmap {
  const [M, half] = drawingOf(id);
  const grid = half.replace(/\S+/g, (row) => (row.length > 5 ? row : row + row[3] + row[2] + row[1] + row[0]));
  const shades = { L: lit(M), M, D: shaded(M), w: WHITE, k: INK, s: 0xb0acc8, S: 0x625c84 };
  const palette = { ...shades, y: 0xffe066, b: 0xb87a40, r: 0xf0354f, c: 0x5cc8ff };
  const isEdge = (at: number): number => Number(at % (ICON_SIZE - 1) === 0);
  return new Bitmap(ICON_SIZE, ICON_SIZE)
    .paint(0, 0, ICON_SIZE, ICON_SIZE, (x, y) => [mix(INK, M, 0.14), shaded(M), null][isEdge(x) + isEdge(y)] ?? null)
    .stamp(Bitmap.fromGrid(grid, palette), 2, 2);
}
