import type { JSX } from "preact";
import { gridBitmap } from "../../ui/Emblem.tsx";
import { Picture } from "../../ui/Picture.tsx";

/** They stand beside words that a pupil may not read yet. */
export const ICONS = {
  play: `..ww...... ..wwww.... ..wwwww... ..wwwwww.. ..wwwwwww. ..wwwwwww. ..wwwwww.. ..wwwww... ..wwww.... ..ww......`,
  // A grid, not a message.
  tick: `.......... ........ll .......lll ......lllL ll...lllL. lll.lllL.. LlllllL... .LlllL.... ..LlL..... ...L......`,
  cross: `rr... rrr.. .rrr. ..rrr ...rr ...rr ..rrr .rrr. rrr.. rr...`,
  // A grid, not a message.
  clock: `...bbbb... .bbwwwwbb. .bwwkwwwb. bwwwkwwwwb bwwwkwwwwb bwwwkkkwwb bwwwwwwwwb .bwwwwwwb. .bbwwwwbb. ...bbbb...`,
  // A grid, not a message.
  door: `nnnnn..... ngggn..... ngggn..l.. ngggn..ll. ngggnlllll nggwnlllll ngggn..ll. ngggn..l.. ngggn..... nnnnn.....`,
  hand: `....o..... ..o.o.o... ..o.o.o.o. ..o.o.o.o. ..ooooooo. o.ooooooo. ooooooooo. .oooooooo. ..oooooo.. ...oooo...`,
};

export function Icon({ grid, scale }: { grid: string; scale: number }): JSX.Element {
  return <Picture paint={() => gridBitmap(grid)} of={grid} scale={scale} />;
}
