import { Bitmap } from "../../../canvas/art/bitmap.ts";

const PALETTE = {
  L: 0x8f7bff,
  H: 0x5f4ae0,
  h: 0x3b2c9e,
  y: 0xffe066,
  g: 0xd99a2b,
  s: 0xffcf9e,
  S: 0xe08f6a,
  k: 0x120c24,
  w: 0xffffff,
  W: 0xb9bde0,
  b: 0x6b3f24,
  B: 0xa86b38,
  o: 0x3fe0ff,
  O: 0xe6ffff,
  d: 0x1d8fd0,
};

const HAT = `
  ...........LHh......
  .........LLHHHh.....
  ........LHHHh.hh....
  .......LHHHh...y....
  .......LHyHh........
  ......LHyyyHh.......
  ......LHHyHHh.......
  .....LHHHHHHHh......
  .....yyyyyyggg......
  ..LLLHHHHHHHHHHhh...
  .HHHhhhhhhhhhhhhhh..`;

const FACES = {
  calm: `.....WSSSSSSSW .....wsksssksw .....wsksSsksw ....wwwwSSSwwww`,
  blink: `.....WSSSSSSSW .....wsssssssw .....wkksSskkw ....wwwwSSSwwww`,
  hurt: `.....WkSSSSSkW .....wsksssksw .....wkssSsskw ....wwwwSSSwwww`,
};

const BODY = `
  ....LwwwwWwwwwh.....
  ...LHWwwwwwwwWHh....
  ..LHHHwwwwwwWHHHhh..
  ..LHhHWwwwwwWHhHHH..
  ..HHhHHWwwwWHHhhhh..
  ..sshHHHWwWHHHh.....
  ....gyyyyWyyygg.....
  ....LHHHHhHHHhh.....
  ...LHHHHHhHHHHhh....
  ...yyyyyygyyyygg....
  .....BBb...BBb......`;

const SHOUT = `........kkk ........kkk`;

const TIP = `.ooo. oOOoo oOood oood. BdddB .BBb.`;
const STAFF = `..B.. ..B.. ..B.. ..b.. ..B.. ..B.. ..B.. .sss. .sSS. ..B.. ..B.. ..b.. ..B.. ..B.. ..B.. ..b..`;

const FLARE = `....O.... .o..O..o. ...OOO... ..OOOOO.. OOOOOOOOO ..OOOOO.. ...OOO... .o.....o.`;

export const WIZARD_POSES = ["idle", "breathe", "blink", "cast", "hurt"] as const;
export type WizardPose = (typeof WIZARD_POSES)[number];

/** Where the staff's orb is while casting, from the middle of the wizard's feet. */
export const ORB = { x: 10, y: -25 };

export interface WizardDress {
  /** In place of the usual colours. */
  colours: Partial<typeof PALETTE>;
  /** Six rows of five, in place of the staff's orb. */
  tip?: string;
}

export function wizardSprite(pose: WizardPose, dress?: WizardDress): Bitmap {
  const part = (grid: string): Bitmap => Bitmap.fromGrid(grid, { ...PALETTE, ...dress?.colours });
  const sink = pose === "breathe" || pose === "hurt" ? 1 : 0;
  const sprite = new Bitmap(30, 31)
    .stamp(part(BODY), 5, 20)
    .stamp(part(pose === "hurt" || pose === "blink" ? FACES[pose] : FACES.calm), 5, 16 + sink)
    .stamp(part(HAT), pose === "hurt" ? 3 : 5, pose === "hurt" ? 2 : 5 + sink)
    .stamp(part(`${dress?.tip ?? TIP} ${STAFF}`), 22, pose === "cast" ? 5 : 9);
  if (pose === "cast" || pose === "hurt") sprite.stamp(part(SHOUT), 5, 20 + sink);
  if (pose === "cast") sprite.stamp(part(FLARE), 20, 2);
  return sprite.outlined();
}
