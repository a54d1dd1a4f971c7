import { Bitmap, noise } from "../../../canvas/art/bitmap.ts";
import { css, lit } from "../../../canvas/art/colour.ts";
import { directBrush, type Brush } from "../../../canvas/brush.ts";
import { packAtlas, type Sprite } from "../../../canvas/canvas.ts";
import { Effects } from "../../../canvas/effects.ts";
import type { Look, Scene, Surface } from "../../../canvas/scene.ts";
import { TICK_MS } from "../../../core/engine/record.ts";
import { bitten, bossBody, drawnHealth } from "../../t9/art/boss-sprite.ts";
import { monsterSprite } from "../../t9/art/monsters.ts";
import { wizardSprite, type WizardDress } from "../../t9/art/wizard.ts";
import { moon, sky } from "../../t9/art/scenery.ts";
import { paintWorld, WORLDS as SCENERY } from "../../t9/art/worlds.ts";
import { SCHOOL_COLOURS } from "../art/spell-icons.ts";

const WORLDS = 5;
const LETTERS = 10;
const FIREWORK_TICKS = 14;
const COLOURS = Object.values(SCHOOL_COLOURS);

interface Painted {
  page: number;
  world: Sprite;
  wizard: Sprite[];
  /** Two frames each: a boss, or at the end all the monsters. */
  cast: Sprite[][];
}

function paintMorning(world: number, width: number, height: number, ground: number): Bitmap {
  const bitmap = new Bitmap(width, height);
  // The world's first three layers are its night.
  const layers = [
    sky(0x4a78d8, 0x8a9ae8, 0xf8a8a0, 0xffe08a),
    moon(0xfff3a0, 50, 0.56, 26),
    ...SCENERY[world - 1]!.layers.slice(3),
  ];
  for (const layer of layers) layer({ bitmap, ground });
  return bitmap;
}

/** The freed letters fly home through the five worlds, and the sun rises on the first. */
export class EndingScene implements Scene {
  readonly followsTextSize = true;
  page = 0;
  ticks = 0;
  private fitted!: { surface: Surface; brush: Brush; effects: Effects; isCalm: boolean };
  private painted: Painted | undefined;

  constructor(
    private readonly dress: WizardDress,
    private readonly alphabet: string,
  ) {}

  fit(surface: Surface, look: Look): void {
    const brush = directBrush(surface);
    const effects = new Effects(surface, brush, packAtlas([wizardSprite("idle")])[0]!, look.reducedMotion);
    this.fitted = { surface, brush, effects, isCalm: look.reducedMotion };
    this.painted = undefined;
  }

  tick(): void {
    const { surface, effects } = this.fitted;
    if (++this.ticks % FIREWORK_TICKS !== 0 || (this.page > 0 && this.page < WORLDS)) return;
    const at = { x: surface.freeWidth * (0.15 + 0.7 * noise(this.ticks)), y: 30 + 80 * noise(this.ticks, 1) };
    for (const radius of [22, 40])
      effects.burst(this.ticks * TICK_MS, { ...at, x: at.x + radius / 20 }, css(COLOURS[this.ticks % 5]!), radius);
  }

  prepare(): boolean {
    const { page } = this;
    if (this.painted?.page === page) return false;
    const { width, height, freeHeight } = this.fitted.surface;
    const number = Math.max(1, WORLDS - page);
    const world = (page < WORLDS ? paintWorld : paintMorning)(number, width, height, freeHeight - 10);
    const pair = (paint: (frame: 0 | 1) => Bitmap): Sprite[] => packAtlas([paint(0), paint(1)]);
    this.painted = {
      page,
      world: packAtlas([world])[0]!,
      wizard: pair((frame) => wizardSprite(frame ? "cast" : "idle", this.dress)),
      cast:
        page < WORLDS
          ? [pair((frame) => bitten(bossBody(number, drawnHealth(number), frame), number, page === 0 ? 11 : 0))]
          : [0, 1, 2, 3, 4, 5, 6, 7].map((index) =>
              pair((frame) => monsterSprite(1 + (index >> 1), (index & 1) as 0 | 1, frame, 4 + index)),
            ),
    };
    return true;
  }

  draw(): void {
    const { surface, brush, effects, isCalm } = this.fitted;
    const { world, wizard, cast, page } = this.painted!;
    const ticks = isCalm ? 0 : this.ticks;
    const middle = surface.freeWidth >> 1;
    const ground = surface.freeHeight - 10;
    const frame = Math.floor(ticks / 12) & 1;
    brush.sprite(world, 0, 0);
    cast.forEach((frames, index) => {
      const sprite = frames[(frame + index) & 1]!;
      const side = (index & 1 ? 1 : -1) * (32 + 22 * (index >> 1));
      const hop = Math.round(5 * Math.abs(Math.sin(ticks / 7 + index)));
      if (page < WORLDS) brush.sprite(sprite, middle - (sprite.width >> 1), Math.round(ground * 0.3) - 20 + hop);
      else brush.sprite(sprite, middle + side - (sprite.width >> 1), ground - sprite.height - hop);
    });
    brush.sprite(wizard[frame]!, middle - 16, ground - 31);
    for (let index = 0; index < LETTERS; index++) {
      const along = (ticks / 130 + index / LETTERS) % 1;
      const angle = index * 2.4 + along * 3;
      const letter = this.alphabet.charAt(Math.floor(noise(index, page) * this.alphabet.length));
      const x = middle + Math.cos(angle) * along * middle;
      const y = ground * 0.4 + Math.sin(angle) * along * ground * 0.45;
      brush.text(letter, Math.round(x), Math.round(y), css(lit(COLOURS[index % COLOURS.length]!)));
    }
    effects.draw(this.ticks * TICK_MS);
  }
}
