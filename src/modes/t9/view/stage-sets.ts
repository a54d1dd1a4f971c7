import type { T9Tuning } from "../../../core/t9/rules.ts";
import type { Stage } from "../../../core/t9/stage.ts";
import type { Look, Surface } from "../../../canvas/scene.ts";
import { Backdrop } from "./backdrop.ts";
import { Boss } from "./boss.ts";
import type { FieldMap } from "./field-map.ts";
import { MonsterSprites } from "./monster-sprites.ts";
import type { Hints } from "./word-picture.ts";
import type { WordStyle } from "./word-style.ts";

/** What a stage is drawn with. */
export interface StageSet {
  backdrop: Backdrop;
  monsters: MonsterSprites;
  boss?: Boss;
}

const PAINT_AHEAD_GAP_MS = 30;

/** A world's waves share one set. */
const keyOf = ({ kind, world }: Stage): string => `${kind} ${world}`;

/** Paints each stage's set when it is first needed. */
export class StageSets {
  private readonly sets = new Map<string, StageSet>();
  private keepsAll = false;

  constructor(
    private readonly tuning: T9Tuning,
    private readonly surface: Surface,
    private readonly look: Look,
    private readonly field: FieldMap,
    private readonly style: WordStyle,
    private readonly hints: Hints,
  ) {}

  of(stage: Stage): StageSet {
    const { world } = stage;
    const key = keyOf(stage);
    if (!this.keepsAll) this.sets.forEach((set, other) => set.backdrop.world === world || this.sets.delete(other));
    if (!this.sets.has(key)) this.sets.set(key, this.paint(stage));
    return this.sets.get(key)!;
  }

  /** For a replay, which can jump to any of `stages`. Otherwise a world's pictures go when it is left. */
  paintAhead(stages: readonly Stage[], isWanted: () => boolean): void {
    this.keepsAll = true;
    const next = stages.find((stage) => !this.sets.has(keyOf(stage)));
    if (!next) return;
    setTimeout(() => {
      if (!isWanted()) return;
      this.of(next);
      this.paintAhead(stages, isWanted);
    }, PAINT_AHEAD_GAP_MS);
  }

  private paint(stage: Stage): StageSet {
    const { tuning, surface, look, field, style, hints } = this;
    const { world } = stage;
    const sibling = Array.from(this.sets.values()).find(({ backdrop }) => backdrop.world === world);
    return {
      backdrop: sibling?.backdrop ?? new Backdrop(surface, look, world, field.ground),
      monsters: new MonsterSprites(world),
      boss:
        stage.kind === "boss"
          ? new Boss(surface, field, style, hints, world, tuning.worlds[world - 1]!.bossHealth)
          : undefined,
    };
  }
}
