import { Bitmap } from "../../../canvas/art/bitmap.ts";

const STAR = `.......y ......yy ......yy .....yyw yyyyyyww .yyyyyyy ..yyykyy ...yykyy ...yyyyy ..yyyyyk ..yyyyyy .yyyygg. .yggg... gg......`;
const HAND = `....ww...... ...wwws..... ...wwws..... ...wwws..... ...wwwsws... ...wwwswwsw. ww.wwwwwwwws wwwwwwwwwwws .wwwwwwwwwws ..wwwwwwwwws ..wwwwwwwws. ...wwwwwwws. ...bbbbbbbb. ...bbbbbbbb.`;

export function starSprite(): Bitmap {
  return Bitmap.fromGrid(STAR, { y: 0xffe066, w: 0xfffbd8, g: 0xf0a020, k: 0x120c24 }, true).outlined();
}

/** Points up. */
export function handSprite(): Bitmap {
  return Bitmap.fromGrid(HAND, { w: 0xffffff, s: 0xb9bde0, b: 0x5f4ae0 }).outlined();
}

export const ARROW_SIZE = 24;
export const DIRECTIONS = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];

/** A round button with an arrow. */
export function arrowSprite({ x: dx, y: dy }: (typeof DIRECTIONS)[number]): Bitmap {
  const size = ARROW_SIZE - 2;
  return new Bitmap(size, size)
    .paint(0, 0, size, size, (column, row) => {
      const [x, y] = [column + 0.5 - size / 2, row + 0.5 - size / 2];
      const [ahead, aside] = [x * dx + y * dy, Math.abs(x * dy + y * dx)];
      if (x * x + y * y > (size * size) / 4) return null;
      return (ahead > -1 ? aside + ahead < 7.5 : ahead > -7 && aside < 3) ? 0xffffff : 0x11689c;
    })
    .outlined();
}
