import { POWER_UPS, type PowerUp } from "../../../core/t9/state.ts";
import { ghostIcon, heartIcon, powerBubble, powerIcon } from "../art/icons.ts";
import { packAtlas, type Sprite } from "../../../canvas/canvas.ts";

/** The atlas of what every T9 game shares. */
export class SharedSprites {
  readonly heart: Sprite;
  readonly ghost: Sprite;
  private readonly icons: Sprite[];
  private readonly bubbles: Sprite[][];

  constructor() {
    const sprites = packAtlas([
      heartIcon(),
      ghostIcon(),
      ...POWER_UPS.map(powerIcon),
      ...POWER_UPS.map((power) => powerBubble(power, 0)),
      ...POWER_UPS.map((power) => powerBubble(power, 1)),
    ]);
    this.heart = sprites.shift()!;
    this.ghost = sprites.shift()!;
    this.icons = sprites.splice(0, POWER_UPS.length);
    this.bubbles = [sprites.splice(0, POWER_UPS.length), sprites];
  }

  icon(power: PowerUp): Sprite {
    return this.icons[POWER_UPS.indexOf(power)]!;
  }

  bubble(power: PowerUp, frame: number): Sprite {
    return this.bubbles[frame]![POWER_UPS.indexOf(power)]!;
  }
}
