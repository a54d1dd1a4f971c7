import { noise } from "../../../canvas/art/bitmap.ts";
import { drawSprite, offscreen, type Sprite } from "../../../canvas/canvas.ts";
import type { SpellId } from "../../../core/quest/ids.ts";
import type { HeldSpell, QuestState } from "../../../core/quest/state.ts";
import { FIRE, ICE } from "../art/more-parts.ts";
import { SPELL_FIGURES } from "../art/spells/index.ts";
import type { Painter } from "./painter.ts";
import { drawStreaks } from "./streaks.ts";

/** The spells that lie across the whole field, from the back, with the pixels from each of their figures to the next. */
export const SPREADS = { glacier: 21, wall: 23, wildfire: 21, pyre: 15, chill: 19 } satisfies Partial<
  Record<SpellId, number>
>;
type SpreadId = keyof typeof SPREADS;
const ORDER = Object.keys(SPREADS) as SpreadId[];

/** Where an enemy's word is as it enters the lowest third. */
export function dangerLine({ field, zoom }: Painter): number {
  return Math.round(field.yOf(2 / 3, 0) + 11 * zoom);
}

/** Walls, fires and frost. Each row of figures is put together once, so that it costs one sprite a frame. */
export class Spreads {
  /** By spell and rank: the three swings, and for a wall then its stumps. */
  private rows: Record<string, Sprite[] | undefined> = {};

  constructor(private readonly painter: Painter) {}

  prepare(spells: readonly HeldSpell[]): void {
    const kept = this.rows;
    this.rows = {};
    for (const { id, rank } of spells)
      if (id in SPREADS) this.rows[id + rank] = kept[id + rank] ?? this.paint(id as SpreadId, rank);
  }

  draw({ spells, sealed }: QuestState): void {
    const { painter } = this;
    const { field, list, idleMs, surface } = painter;
    const line = dangerLine(painter);
    for (const id of ORDER) {
      const held = spells.find((each) => each.id === id);
      if (!held) continue;
      const { rank, gauge } = held;
      const rows = this.rows[id + rank]!;
      const isWall = rows.length > 3;
      const row =
        rows[
          isWall
            ? gauge === 0
              ? 3
              : gauge < 45
                ? 2
                : gauge < 100
                  ? 1
                  : 0
            : id === "chill"
              ? 0
              : Math.floor(idleMs / 132) % 3
        ]!;
      const bottom = (id === "pyre" ? line : field.ground) + painter.shakeY;
      const alpha = sealed === id ? 0.25 : isWall ? 0.72 : 0.9;
      if (id === "chill")
        for (let band = 0; band < 3; band++) this.tint(line + band * 12, "#9ae4ff", alpha * 0.03 * (rank + 1));
      else if (!isWall && painter.isRich)
        painter.glow(FIRE, surface.width / 2, bottom - 4, surface.width * 0.8, alpha * 0.4, row.height * 1.2);
      list.stretched(row, 0, bottom - row.height, row.width, row.height, alpha);
    }
    for (const { id, rank } of spells)
      if (id === "blizzard" && sealed !== id)
        drawStreaks(painter, { colour: ICE, dx: -130, dy: 90, length: 4 }, 0.5 + rank / 5);
  }

  private tint(top: number, colour: string, alpha: number): void {
    const { list, surface, field } = this.painter;
    list.fill(colour, 0, top, surface.width, field.ground - top, alpha);
  }

  private paint(id: SpreadId, rank: number): Sprite[] {
    const { painter } = this;
    const { width } = painter.surface;
    const isWall = id === "wall" || id === "glacier";
    // At its highest rank a wall reaches the line at which it stops enemies.
    const size = isWall
      ? ((painter.field.ground - dangerLine(painter)) / 42 / painter.zoom) * (0.55 + 0.15 * rank)
      : 0.65 + 0.25 * rank;
    const frames = painter.frames(SPELL_FIGURES[id], size, rank);
    const rowOf = (frameAt: (place: number) => (typeof frames)[number]): Sprite => {
      const height = frameAt(0).originY + (id === "pyre" ? 1 : 0);
      const context = offscreen(width, height);
      for (let place = 0, x = 0; x < width + 20; x += SPREADS[id] * size * painter.zoom, place++) {
        const frame = frameAt(place);
        drawSprite(
          context,
          frame,
          Math.round(x - frame.width / 2),
          id === "pyre" ? 0 : Math.round((noise(place, 4) * height) / 4),
        );
      }
      return { sheet: { image: context.canvas, density: 1 }, x: 0, y: 0, width, height };
    };
    const rows = [0, 1, 2].map((swing) => rowOf((place) => frames[isWall ? swing : (swing + place * 2) % 3]!));
    return isWall ? [...rows, rowOf(() => painter.frames(SPELL_FIGURES[id], size, 0)[0]!)] : rows;
  }
}
