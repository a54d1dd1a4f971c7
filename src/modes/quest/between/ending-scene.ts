import { noise } from "../../../canvas/art/bitmap.ts";
import { css, lit } from "../../../canvas/art/colour.ts";
import type { Figure } from "../../../canvas/art/figure.ts";
import type { Look, Scene, Surface } from "../../../canvas/scene.ts";
import { TICK_MS } from "../../../core/engine/record.ts";
import { BOSS_IDS, WORLD_IDS, type WizardId, type WorldId } from "../../../core/quest/ids.ts";
import { moon, sky } from "../../t9/art/scenery.ts";
import type { WizardDress } from "../../t9/art/wizard.ts";
import { FieldMap } from "../../t9/view/field-map.ts";
import { BOSSES, wholeBoss } from "../art/bosses/index.ts";
import { SCHOOL_COLOURS } from "../art/schools.ts";
import { WOOD, type WorldArt } from "../art/wood.ts";
import { WORLDS } from "../art/worlds/index.ts";
import { Backdrop } from "../view/backdrop.ts";
import { Painter } from "../view/painter.ts";
import { Wizard } from "../view/wizard.ts";

const LETTERS = 10;
const FIREWORK_TICKS = 14;
const COLOURS = Object.values(SCHOOL_COLOURS);

const MORNING: WorldArt = {
  ...WOOD,
  planes: [[sky(0x4a78d8, 0x8a9ae8, 0xf8a8a0, 0xffe08a), moon(0xfff3a0, 50, 0.56, 26)], WOOD.planes[1], WOOD.planes[2]],
};

interface Cast {
  wizard: WizardId;
  dress: WizardDress;
  route: readonly WorldId[];
  alphabet: string;
}

/** The freed letters fly home, back along the run's route, and on the last page the sun rises on the first world. */
export class EndingScene implements Scene {
  readonly followsTextSize = true;
  page = 0;
  private ticks = 0;
  private fitted!: { painter: Painter; wizard: Wizard };
  private painted: { page: number; backdrop: Backdrop; boss?: Figure } | undefined;

  constructor(private readonly cast: Cast) {}

  fit(surface: Surface, look: Look): void {
    const field = new FieldMap({ fieldWidth: 1, fallDistance: 1 }, surface.freeWidth, surface.freeHeight + 10);
    const painter = new Painter(surface, look, field);
    this.fitted = { painter, wizard: new Wizard(painter, this.cast.wizard, this.cast.dress) };
    this.painted = undefined;
  }

  tick(): void {
    const { painter, wizard } = this.fitted;
    if (++this.ticks % FIREWORK_TICKS !== 0 || (this.page > 0 && this.world)) return;
    const at = { x: painter.surface.freeWidth * (0.15 + 0.7 * noise(this.ticks)), y: 30 + 80 * noise(this.ticks, 1) };
    const colour = COLOURS[this.ticks % 5]!;
    wizard.shoot(at, 2);
    painter.shock(at, colour, 30, 100);
    painter.sparks(at, colour, 24, 44, 100);
  }

  prepare(): boolean {
    const { page, world } = this;
    if (this.painted?.page === page) return false;
    const { painter } = this.fitted;
    const boss = world && BOSSES[BOSS_IDS[WORLD_IDS.indexOf(world)]!];
    painter.forget();
    this.painted = {
      page,
      backdrop: new Backdrop(painter, world ? WORLDS[world] : MORNING),
      // The last boss is shown beaten, and the others freed.
      boss: boss && wholeBoss(page > 0 ? boss : { ...boss, head: () => boss.head(-1, 3) }),
    };
    return true;
  }

  draw(): void {
    const { painter, wizard } = this.fitted;
    const { backdrop, boss, page } = this.painted!;
    const { middle, ground } = painter.field;
    const { alphabet, route } = this.cast;
    painter.setTime(this.ticks * TICK_MS);
    backdrop.draw(0, 0);
    if (boss)
      painter.stand(painter.frame(boss, 1400), middle, ground * 0.3 + 36 * painter.zoom + painter.wave(1400) * 3);
    for (let index = 0; !boss && index < 8; index++) {
      const { figure } = WORLDS[route[index % route.length]!].monsters[index < route.length ? 0 : 1]!;
      const x = middle + (index & 1 ? 1 : -1) * (32 + 24 * (index >> 1)) * painter.zoom;
      painter.stand(
        painter.frame(figure, 700, index * 0.3),
        x,
        ground - 5 * Math.abs(painter.wave(1400, index * 0.16)),
      );
    }
    wizard.draw(10, false);
    for (let index = 0; index < LETTERS; index++) {
      const along = (painter.idleMs / 4300 + index / LETTERS) % 1;
      const angle = index * 2.4 + along * 3;
      const letter = alphabet.charAt(Math.floor(noise(index, page) * alphabet.length));
      const x = middle + Math.cos(angle) * along * middle;
      const y = ground * 0.4 + Math.sin(angle) * along * ground * 0.45;
      painter.list.text(letter, Math.round(x), Math.round(y), css(lit(COLOURS[index % COLOURS.length]!)));
    }
    painter.drawEffects();
    painter.list.show();
  }

  private get world(): WorldId | undefined {
    const { route } = this.cast;
    return route[route.length - 1 - this.page];
  }
}
