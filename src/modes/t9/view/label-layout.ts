import type { T9State, Target } from "../../../core/t9/state.ts";
import { Placer, type Placed } from "../../../canvas/label-placement.ts";
import type { FieldMap } from "./field-map.ts";

/** Once this share of the field is covered, a newcomer carries its word at its side, which takes less room. */
const CROWDED = 0.17;

/** The room that the monster or bubble over a word takes. */
export type FigureSizer = (target: Target) => [width: number, height: number];

export interface WordBox {
  width: number;
  height: number;
  /** It has a digit under each letter. */
  hasHints?: boolean;
}

/** A monster and its word, placed as one. */
export interface Label extends Placed {
  target: Target;
  /** The text that the size was measured for. */
  text: string;
  word: WordBox;
  /** How much of its natural width the word is drawn at. */
  squeeze: number;
  isBeside: boolean;
  /** From the label's top left corner, to the word's and to the middle of the monster's feet. */
  wordX: number;
  wordY: number;
  feetX: number;
  feetY: number;
}

/** Keeps a label for each word on the field. None covers another, or the HUD. */
export class LabelLayout {
  /** Oldest first. */
  readonly labels: Label[] = [];
  private readonly placer: Placer;

  constructor(
    private readonly field: FieldMap,
    private readonly sizeOf: (target: Target) => WordBox,
    private readonly figureOf: FigureSizer = ({ power }) => [22, power ? 19 : 16],
  ) {
    const { left, top, right, ground } = field;
    this.placer = new Placer(this.labels, { left, top, right, bottom: ground });
  }

  arrange(state: T9State, fraction: number): void {
    const { labels, field } = this;
    let count = 0;
    let room = (field.right - field.left) * (field.ground - field.top) * CROWDED;
    let fits = true;
    for (const target of state.targets) {
      if (target.kind !== "enemy" && target.kind !== "powerUp") continue;
      while (labels[count] && labels[count]!.target !== target) labels.splice(count, 1);
      const label = (labels[count] ??= {
        target,
        text: "",
        isBeside: room < 0,
        homeX: 0,
        homeY: 0,
        x: 0,
        y: 0,
      } as Label);
      if (label.text !== target.text) this.measure(label);
      room -= label.width * label.height;
      const homeY = field.yOf(field.fallOf(state, target, fraction), label.height);
      if (!this.placer.place(count++, Math.round(field.xOf(target) - label.width / 2), homeY)) fits = false;
    }
    labels.length = count;
    if (!fits) this.regiment();
  }

  private measure(label: Label): void {
    const { target, isBeside } = label;
    const word = this.sizeOf(target);
    const [monsterWidth, monsterHeight] = this.figureOf(target);
    const width = isBeside ? Math.min(word.width, this.columnWidth - monsterWidth) : word.width;
    label.text = target.text;
    label.word = { ...word, width };
    label.squeeze = width / word.width;
    label.width = isBeside ? monsterWidth + width : Math.max(monsterWidth, width);
    label.height = isBeside ? Math.max(monsterHeight, word.height) : monsterHeight + word.height;
    label.wordX = isBeside ? monsterWidth : (label.width - width) >> 1;
    label.wordY = label.height - word.height;
    label.feetX = (isBeside ? monsterWidth : label.width) >> 1;
    label.feetY = isBeside ? label.height : monsterHeight;
  }

  private get columnWidth(): number {
    return ((this.field.right - this.field.left) >> 1) - 1;
  }

  /** The last resort of a crush: two columns, in which the lowest words choose first. */
  private regiment(): void {
    const { labels, field } = this;
    for (const label of labels) {
      label.isBeside = true;
      this.measure(label);
    }
    const floors = [field.ground, field.ground];
    const lowestFirst = labels.slice().sort((a, b) => b.target.y - a.target.y || a.target.id - b.target.id);
    const rowHeight = Math.max(...labels.map(({ height }) => height)) + 1;
    lowestFirst.forEach((label, index) => {
      const column = floors[0]! === floors[1]! ? Number(label.x > field.middle) : Number(floors[1]! > floors[0]!);
      const rowsAbove = (labels.length - index) >> 1;
      label.x = column ? field.right - label.width : field.left;
      label.y = Math.min(floors[column]! - label.height, Math.max(label.homeY, field.top + rowsAbove * rowHeight));
      label.y = Math.max(field.top, label.y);
      floors[column] = label.y - 1;
    });
  }
}
