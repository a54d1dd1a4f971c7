import type { Target } from "../../../core/t9/state.ts";
import type { Bitmap } from "../../../canvas/art/bitmap.ts";
import { monsterSprite } from "../art/monsters.ts";
import { packAtlas, type Sprite } from "../../../canvas/canvas.ts";

const PAIR = [0, 1] as const;

/** One world's two monsters in two frames: an atlas for each word length's colour, made when it is first met. */
export class MonsterSprites {
  private readonly byLength: Sprite[][] = [];

  constructor(readonly world: number) {}

  of({ text: { length }, id }: Pick<Target, "text" | "id">, frame: number): Sprite {
    return (this.byLength[length] ??= this.pack(length))[(id & 1) * 2 + frame]!;
  }

  private pack(length: number): Sprite[] {
    const frames = (kind: 0 | 1): Bitmap[] => PAIR.map((frame) => monsterSprite(this.world, kind, frame, length));
    return packAtlas([...frames(0), ...frames(1)]);
  }
}
