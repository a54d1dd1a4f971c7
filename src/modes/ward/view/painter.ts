import type { SettingName } from "../staging.ts";
import { castOf, PASSER, type Part } from "./cast.ts";
import { copyOf, perspectiveFor, stamp, type Job, type Perspective, type Picture, type Sprite } from "./picture.ts";
import { paintRoom } from "./room.ts";
import { scar } from "./scars.ts";
import type { Setting } from "./scenery.ts";
import { SETTINGS } from "./settings/index.ts";
import type { Tableau } from "./tableau.ts";

/** Enough for the last page's cast, with every pose that is painted ahead. */
const SPRITES_KEPT = 36;

/** A job that can be put down, and taken up by whoever needs it next. */
class Task<Result> {
  result: Result | undefined;

  constructor(private readonly job: Job<Result>) {}

  advance(): void {
    const step = this.job.next();
    if (step.done) this.result = step.value;
  }

  *finish(): Job<Result> {
    while (this.result === undefined) yield this.advance();
    return this.result;
  }
}

/** Paints one setting at one size, a little at a time, so that no key waits for a picture. */
export class Painter {
  readonly setting: Setting;
  readonly view: Perspective;
  private readonly room: Task<Picture>;
  /** The least lately used comes first. */
  private readonly sprites = new Map<string, Task<Sprite>>();
  private pictures = new Map<string, Task<Int32Array>>();

  constructor(
    name: SettingName,
    readonly width: number,
    readonly height: number,
  ) {
    this.setting = SETTINGS[name];
    this.view = perspectiveFor(Math.max(1, width), Math.max(1, height));
    this.room = new Task(paintRoom(this.setting, this.view));
  }

  /** The most urgent first. Any other picture is forgotten. */
  order(tableaux: Tableau[]): void {
    const pictures: Painter["pictures"] = new Map();
    for (const tableau of tableaux) {
      const key = JSON.stringify(tableau);
      pictures.set(key, pictures.get(key) ?? this.pictures.get(key) ?? new Task(this.paint(tableau)));
    }
    this.pictures = pictures;
  }

  /** A `Picture`'s pixels, once they are painted. */
  pictureOf(tableau: Tableau): Int32Array | undefined {
    return this.pictures.get(JSON.stringify(tableau))?.result;
  }

  get passer(): Sprite | undefined {
    return this.spriteOf(PASSER).result;
  }

  /** Paints while `hasTime`. False if there was nothing left to do. */
  work(hasTime: () => boolean): boolean {
    const tasks = [...Array.from(this.pictures.values()), this.spriteOf(PASSER)].filter(({ result }) => !result);
    for (const task of tasks) while (!task.result && hasTime()) task.advance();
    return tasks.length > 0;
  }

  private spriteOf({ name, carve }: Part): Task<Sprite> {
    const { sprites } = this;
    const task = sprites.get(name) ?? new Task(carve(this.view, this.setting).paint());
    sprites.delete(name);
    sprites.set(name, task);
    if (sprites.size > SPRITES_KEPT) sprites.delete(sprites.keys().next().value!);
    return task;
  }

  private *paint(tableau: Tableau): Job<Int32Array> {
    const picture = copyOf(yield* this.room.finish());
    yield* scar(picture, this.view, tableau);
    const sprites: Sprite[] = [];
    for (const part of castOf(tableau)) sprites.push(yield* this.spriteOf(part).finish());
    for (const sprite of sprites.sort((a, b) => b.plane - a.plane)) yield* stamp(picture, this.view, sprite);
    return picture.pixels;
  }
}
