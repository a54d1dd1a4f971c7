import { noise } from "../../../canvas/art/bitmap.ts";
import { css, WHITE, type Colour } from "../../../canvas/art/colour.ts";
import type { Figure } from "../../../canvas/art/figure.ts";
import { polygon, single } from "../../../canvas/art/shapes.ts";
import type { WorldId } from "../../../core/quest/ids.ts";
import type { HazardPhase, QuestEvent, QuestState } from "../../../core/quest/state.ts";
import { STRANGERS } from "../art/breeds.ts";
import { FIRE } from "../art/more-parts.ts";
import { spot } from "../art/parts.ts";
import { MISSILES } from "../art/spells/missiles.ts";
import { cloud } from "../art/wood.ts";
import type { FieldPart, Stagecraft } from "./parts.ts";
import { between, type Painter } from "./painter.ts";
import { drawStreaks, type Streaks } from "./streaks.ts";

/** How a world's hazard looks. It lies behind the monsters, so it hides nothing that the rules show. */
interface HazardArt {
  /** Laid over the backdrop, at this opacity when the hazard is active. */
  veil: [Colour, number];
  streaks?: Streaks;
  /** Things that cross the field, with their speed in pixels a second. */
  flight?: { figure: Figure; size: number; dx: number; dy: number; alpha: number };
  rumbles?: boolean;
  /** `strength` is from 0 to 1. */
  draw?(painter: Painter, strength: number): void;
}

const STRENGTHS: Record<HazardPhase, number> = { calm: 0, warning: 0.35, active: 1 };
const CHANGE_MS = 600;

const gnat: Figure = (swing) => [spot(0xd8ff7a, 0, 0, 1), spot(WHITE, 2, swing, 1, 0.6)];
const stone: Figure = (swing) => single(polygon(0x6a5a9a, -3, -2 + swing, 1, -4, 4, -1 - swing, 2, 3, -2, 3));
const disc: Figure = () => [spot(0x05020e, 0, 0, 26)];

const HAZARDS: Record<WorldId, HazardArt> = {
  wood: { veil: [0x28401a, 0.25], flight: { figure: gnat, size: 1, dx: 50, dy: 26, alpha: 0.8 } },
  caves: {
    veil: [0x2a2030, 0.3],
    rumbles: true,
    streaks: { colour: 0x9a8ac0, dx: 0, dy: 190, length: 5 },
    flight: { figure: stone, size: 1, dx: 0, dy: 150, alpha: 0.7 },
  },
  deep: {
    veil: [0x1a9ac8, 0.2],
    streaks: { colour: 0xb0ffff, dx: 0, dy: 230, length: 24 },
    flight: { figure: cloud(0xb0ffff), size: 1.5, dx: 0, dy: 130, alpha: 0.13 },
  },
  peaks: {
    veil: [0xc0300a, 0.22],
    rumbles: true,
    flight: { figure: MISSILES.fire, size: 0.8, dx: -30, dy: 140, alpha: 0.6 },
    draw: (painter, strength) =>
      painter.glow(
        FIRE,
        (painter.surface.width >> 1) + 44,
        painter.field.ground - 170,
        46 * strength,
        0.9,
        80 * strength,
      ),
  },
  dunes: {
    veil: [0xb07838, 0.5],
    streaks: { colour: 0xffe0a0, dx: 420, dy: 40, length: 30 },
    flight: { figure: cloud(0xf0c070), size: 1.6, dx: 240, dy: 10, alpha: 0.25 },
  },
  tundra: { veil: [0x8ab0d8, 0.3], streaks: { colour: WHITE, dx: -190, dy: 300, length: 13 } },
  crypt: { veil: [0x0a3a28, 0.4], flight: { figure: STRANGERS.ghost.figure, size: 1.5, dx: 8, dy: -34, alpha: 0.13 } },
  citadel: {
    veil: [0x03010a, 0.6],
    draw(painter, strength) {
      const { field, zoom } = painter;
      const y = field.top + 52 * zoom;
      painter.glow(0xffd8a0, field.middle, y, 58 * zoom, Math.min(1, strength * 2));
      painter.stand(
        painter.frames(disc)[0]!,
        field.middle + (1 - strength) * 34 * zoom,
        y,
        1,
        1,
        Math.min(1, strength * 3),
      );
    },
  },
};

export class HazardPart implements FieldPart {
  private change = { from: 0, atMs: -Infinity };
  private strength = 0;

  constructor(private readonly craft: Stagecraft) {}

  prepare({ world }: QuestState): void {
    const { flight } = HAZARDS[world];
    if (flight) this.craft.painter.frames(flight.figure, flight.size);
  }

  hear(event: QuestEvent, { world }: QuestState): void {
    const { painter } = this.craft;
    if (event.type !== "hazard" && event.type !== "stageEnd") return;
    this.change = { from: this.strength, atMs: painter.nowMs };
    if (event.type === "hazard" && event.phase !== "calm" && HAZARDS[world].rumbles)
      painter.shake(event.phase === "active" ? 4 : 2);
  }

  drawBehind({ world, hazard, isDrafting }: QuestState): void {
    const { painter } = this.craft;
    const { surface, field, list, nowMs, look } = painter;
    const { veil, streaks, flight, draw } = HAZARDS[world];
    const wanted = isDrafting ? 0 : STRENGTHS[hazard];
    const strength = (this.strength = between(
      this.change.from,
      wanted,
      Math.min(1, (nowMs - this.change.atMs) / CHANGE_MS),
    ));
    if (strength === 0) return;
    list.fill(css(veil[0]), 0, 0, surface.width, field.ground, veil[1] * strength * (look.highContrast ? 0.3 : 1));
    draw?.(painter, strength);
    if (streaks) drawStreaks(painter, streaks, strength);
    if (painter.isCalm) return;
    painter.keepBusy(100);
    for (let each = 0; flight && each < strength * (painter.isRich ? 14 : 4); each++) {
      const seconds = (nowMs / 1000) * (0.6 + noise(each, 11));
      const across = noise(each, 12) + (seconds * flight.dx) / surface.width;
      const down = noise(each, 13) + (seconds * flight.dy) / field.ground;
      const [x, y] = [(across - Math.floor(across)) * surface.width, (down - Math.floor(down)) * field.ground];
      painter.stand(painter.frame(flight.figure, 400, each * 0.3, flight.size), x, y, 1, 1, flight.alpha);
    }
  }
}
