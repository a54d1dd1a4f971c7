import { Bitmap } from "../../../canvas/art/bitmap.ts";
import { BOSS_HEIGHT, BOSSES } from "./bosses.ts";
import { paintMirrored } from "../../../canvas/art/shapes.ts";

const BITE_RADIUS = 8;
const WOUND = 0xffe9b0;

/** The health that a world's boss was drawn for. */
export function drawnHealth(world: number): number {
  return 1 + 2 * world;
}

export function bossBody(world: number, fullHealth: number, frame: number): Bitmap {
  const body = new Bitmap(36 + 12 * fullHealth, BOSS_HEIGHT);
  paintMirrored(body, BOSSES[world - 1]!.shapes(), frame);
  return body;
}

/** From the top middle of the body. A later season may give a boss more health than it has spots. */
export function biteSpot(world: number, index: number): { x: number; y: number } {
  const { bites } = BOSSES[world - 1]!;
  return { x: bites[(index * 2) % bites.length]!, y: bites[(index * 2 + 1) % bites.length]! };
}

/** The body with a tooth-marked bite out of it for each lost segment. */
export function bitten(body: Bitmap, world: number, bites: number): Bitmap {
  const result = new Bitmap(body.width, body.height);
  result.pixels.set(body.pixels);
  const reach = BITE_RADIUS + 3;
  for (let index = 0; index < bites; index++) {
    const spot = biteSpot(world, index);
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++) {
        const [x, y] = [body.width / 2 + spot.x + dx, spot.y + dy];
        const pastEdge = Math.hypot(dx, dy) - BITE_RADIUS - 2 * Math.abs(Math.sin(Math.atan2(dy, dx) * 3.5));
        if (result.has(x, y) && pastEdge < 1) result.set(x, y, pastEdge < -0.4 ? null : WOUND);
      }
    }
  }
  return (bites > 0 ? attachedPart(result) : result).outlined();
}

/** Without the crumbs and limbs that bites have cut off from the middle. */
function attachedPart(body: Bitmap): Bitmap {
  const { width, pixels } = body;
  const part = new Bitmap(width, body.height);
  const frontier = [(body.height >> 1) * width + (width >> 1)];
  while (frontier.length > 0) {
    const at = frontier.pop()!;
    if (!pixels[at] || part.pixels[at]) continue;
    part.pixels[at] = pixels[at];
    frontier.push(at - 1, at + 1, at - width, at + width);
  }
  return part;
}
