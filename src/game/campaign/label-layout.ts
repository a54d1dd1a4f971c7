import type { CampaignState, Target } from "../../core/campaign/state.ts";
import type { FieldMap } from "./field-map.ts";

export interface Label {
  target: Target;
  /** The text that the size was measured for. */
  text: string;
  width: number;
  height: number;
  /** Where it would be with the field to itself: under its monster. */
  homeX: number;
  homeY: number;
  x: number;
  y: number;
}

const GAP = 1;
/** A displaced label drifts home this far a frame. */
const DRIFT = 0.75;
/** How much a jump from its last place counts against a spot, beside its distance from home. */
const STEADINESS = 0.7;

/** Gives every word a place where it overlaps no other, as near its monster as it can and without jitter. */
export class LabelLayout {
  /** Oldest first. An older word keeps its place and a newer one gives way. */
  readonly labels: Label[] = [];

  constructor(
    private readonly field: FieldMap,
    private readonly sizeOf: (target: Target) => { width: number; height: number },
  ) {}

  arrange(state: CampaignState, fraction: number): void {
    const { labels, field } = this;
    let count = 0;
    for (const target of state.targets) {
      if (target.kind === "sentence") continue;
      while (labels[count] && labels[count]!.target !== target) labels.splice(count, 1);
      const isNew = !labels[count];
      const label = (labels[count] ??= { target, text: "", width: 0, height: 0, homeX: 0, homeY: 0, x: 0, y: 0 });
      if (label.text !== target.text) Object.assign(label, this.sizeOf(target), { text: target.text });

      const offsetX = isNew ? 0 : label.x - label.homeX;
      const offsetY = isNew ? 0 : label.y - label.homeY;
      label.homeX = this.clampX(label, Math.round(field.xOf(target) - label.width / 2));
      label.homeY = field.yOf(field.fallOf(state, target, fraction), label.height);
      this.place(label, count++, offsetX, offsetY);
    }
    labels.length = count;
  }

  private place(label: Label, placed: number, offsetX: number, offsetY: number): void {
    const lastX = this.clampX(label, label.homeX + offsetX);
    const lastY = this.clampY(label, label.homeY + offsetY);
    label.x = this.clampX(label, label.homeX + drifted(offsetX));
    label.y = this.clampY(label, label.homeY + drifted(offsetY));
    if (this.isFree(label, placed, label.x, label.y)) return;

    let bestCost = Infinity;
    const consider = (wantedX: number, wantedY: number): void => {
      const x = this.clampX(label, wantedX);
      const y = this.clampY(label, wantedY);
      const cost =
        Math.abs(x - label.homeX) +
        Math.abs(y - label.homeY) +
        STEADINESS * (Math.abs(x - lastX) + Math.abs(y - lastY));
      if (cost >= bestCost || !this.isFree(label, placed, x, y)) return;
      bestCost = cost;
      label.x = x;
      label.y = y;
    };
    const { x: driftX, y: driftY } = label;
    consider(label.homeX, label.homeY);
    for (let i = 0; i < placed; i++) {
      const other = this.labels[i]!;
      consider(driftX, other.y - label.height - GAP);
      consider(driftX, other.y + other.height + GAP);
      consider(other.x - label.width - GAP, driftY);
      consider(other.x + other.width + GAP, driftY);
    }
    // In a real crush, any gap will do.
    for (let y = this.field.top; bestCost === Infinity && y < this.field.ground; y += 2) {
      for (let x = this.field.left; x < this.field.right; x += label.width >> 1) consider(x, y);
    }
  }

  private isFree({ width, height }: Label, placed: number, x: number, y: number): boolean {
    const margin = GAP - 0.01;
    for (let i = 0; i < placed; i++) {
      const other = this.labels[i]!;
      if (
        y < other.y + other.height + margin &&
        other.y < y + height + margin &&
        x < other.x + other.width + margin &&
        other.x < x + width + margin
      )
        return false;
    }
    return true;
  }

  private clampX(label: Label, x: number): number {
    return Math.max(this.field.left, Math.min(this.field.right - label.width, x));
  }

  private clampY(label: Label, y: number): number {
    return Math.max(this.field.top, Math.min(this.field.ground - label.height, y));
  }
}

function drifted(offset: number): number {
  return offset - Math.max(-DRIFT, Math.min(DRIFT, offset));
}
