import { table } from "../../../core/engine/table.ts";
import { Bitmap } from "../../../canvas/art/bitmap.ts";
import { INK, lit, shaded, WHITE, type Colour } from "../../../canvas/art/colour.ts";
import type { Breed } from "../../../core/quest/ids.ts";

/** Every breed but the plain one, a splitter's half, and what hides in armour. */
export type Figure = Exclude<Breed, "plain"> | "half" | "bare";

/** Its colour and two frames, each the left half. */
const FIGURES: Record<Figure, [Colour, string, string]> = table({
  runner: [
    0xff5a3c,
    `..w....W ..w....W .......W .L...... .ML..LLL .MMLLMMM ..MMkkMM ..DMwkMM ...DMMMM ....DMMM .....DMy ......Dy .......y`,
    `....W... ....W..w L...W..w ML...... .ML..LLL .DMLLMMM ..MMkkMM ..DMwkMM ...DMMMM ....DMMM .....DMy ......Dy .......y`,
  ],
  flyer: [
    0xffc93c,
    `LL........ MLL....LLL .MMLL.LMMM .DMMMLMkMM ..DDMMMMMr ....DDMMMr ......DDMM .........b ........bb .......bby .......bby ........bb`,
    `.......... .......LLL ......LMMM ...LLLMkMM .LLMMMMMMr LMMDDDMMMr MDD...DDMM .........b ........bb .......bby .......bby ........bb`,
  ],
  twins: [
    0xff7ac0,
    `........gg .......ggg .....gg... ....g..... ..LLLLL... .LLMMMMM.. LMwwMwwMM. MMwkMwkMM. MMMMMMMMM. MMMkkkMMD. .DMMMMMD.. ..DDDDD...`,
    `........gg .......ggg ......g... .....g.... ...LLLLL.. ..LLMMMMM. .LMwwMwwMM .MMkwMkwMM .MMMMMMMMD .MMMMkMMMD ..DMMMMMD. ...DDDDD..`,
  ],
  armoured: [
    0x9fb0cc,
    `.......rr ......rrr ........r ....LLLLL ...LLMMMM ..LLMMMML ..LMkkkkk ..MMkyykk L.MMkkkkk LLMMMMMML MMDMMkMkL DD.DMkMkL ...DDMMMM ....DDDDD`,
    `........r .......rr ......rrr ....LLLLL ...LLMMMM ..LLMMMML ..LMkkkkk L.MMkkyyk LLMMkkkkk MMMMMMMML DDDMMkMkL ...DMkMkL ...DDMMMM ....DDDDD`,
  ],
  bare: [
    0xffb59a,
    `......r ....LLL ..LLMMM .LMwwMM .MMwkMM .MMMMMM ..DMMkk M..DMMM .MMwrwr ...rwrw ...M... ..MM...`,
    `......r ....LLL ..LLMMM .LMwwMM .MMkwMM .MMMMMk M.DMMMk .M.DMMM ..Mwrwr ...rwrw ....M.. ...MM..`,
  ],
  splitter: [
    0x3fe0b0,
    `...LLLL... ..LLMMMLL. .LLMMMMMML .LMwwwMMMk LMMwkwMMkM MMMwwwMMMk MMMMMMMMkM MMMkkkMMMk DMMMwMMMkM .DMMMMMMMD ..DDDDDDD.`,
    `..LLLL.... .LLMMML... LLMMMMML.. LMwwwMMML. MMwkwMMMML MMwwwMMMk. MMMMMMMMMM MMkkkMMMk. MMMwMMMMMD DMMMMMMD.. .DDDDDD...`,
  ],
  half: [
    0x3fe0b0,
    `..LLL .LMMM LMMww MMMwk MMMww MMMMM DMMkk .DDDD`,
    `..... ..LLL LLMww MMMwk MMMww MMMMM MMMkk DDDDD`,
  ],
  ghost: [
    0xd6e6ff,
    `.......LL .....LLLL ....LLMMM ...LLMMMM ...LMkkkM ...LMkckM L..MMkkkM MLLMMMMMM .DMMMMMMk ..DMMMMMk ...MMMMMM ...DMDMMM ...D..DMD .......D.`,
    `.......LL .....LLLL ....LLMMM ...LLMMMM ...LMkkkM ...LMkckM ...MMkkkM ..LMMMMMk LLMMMMMkk M.DMMMMMk ...MMMMMM ...MDMMDM ....D.D.M ........D`,
  ],
  herald: [
    0xa85af0,
    `y........y brrr...LLL brrrr.LMMM bryr.LMkkk brr..LMkyk br...MMkkk b....MMMMy b..yy.LMMM b.yyyyyyyy bMyy.LMMMM b...LMMMMy b..LMMMMMy ...DDDDDDD`,
    `y........y brr....LLL brrrr.LMMM bryrrLMkkk brrr.LMkyk b....MMkkk b.y..MMMMy b.yyy.LMMM b.yyyyyyyy bMyyyLMMMM b.y.LMMMMy b..LMMMMMy ...DDDDDDD`,
  ],
});

export const FIGURE_NAMES = Object.keys(FIGURES) as Figure[];

export function enemySprite(figure: Figure, frame: number): Bitmap {
  const [M, ...frames] = FIGURES[figure];
  const palette = { L: lit(M), M, D: shaded(M), w: WHITE, W: 0xc9cbe8, k: INK };
  const trim = { y: 0xffe066, r: 0xf0354f, g: 0x58b858, b: 0xa86b38, c: 0x3fe0ff };
  return Bitmap.fromGrid(frames[frame]!, { ...palette, ...trim }, true).outlined();
}

/** A monster shows through it. */
export function iceBlock(): Bitmap {
  return new Bitmap(24, 18).paint(0, 0, 24, 18, (x, y) => {
    const depth = Math.min(x, 23 - x, 17 - y, y - Math.abs((x % 8) - 4) + 1);
    if (depth <= 0) return depth < 0 ? null : 0xe6faff;
    return (x + y) % 13 === 8 ? WHITE : (x & 1) + (y & 1) === 0 || depth === 1 ? 0x7fdcff : null;
  });
}

/** Every other pixel. */
export function faded(sprite: Bitmap): Bitmap {
  const { width, height } = sprite;
  return new Bitmap(width, height).paint(0, 0, width, height, (x, y) => ((x + y) & 1 ? sprite.get(x, y) : null));
}
