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
