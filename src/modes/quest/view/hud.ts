import { css } from "../../../canvas/art/colour.ts";
import { wordsPerMinuteOfPace } from "../../../core/engine/highlights.ts";
import type { Season } from "../../../core/quest/game.ts";
import type { QuestState } from "../../../core/quest/state.ts";
import { t } from "../../../platform/messages.ts";
import { decimal } from "../../../ui/format.ts";
import { Hud, STAGE_WIDTH } from "../../t9/view/hud.ts";
import type { SharedSprites } from "../../t9/view/sprites.ts";
import { SCHOOL_COLOURS } from "../art/schools.ts";
import type { Painter } from "./painter.ts";

const CHARGE_WIDTH = 44;

/** The shared strips, with the pace and the cast's charge. */
export class QuestHud {
  private readonly shared: Hud;
  private pace = { value: -1, text: "" };

  constructor(
    private readonly painter: Painter,
    private readonly season: Season,
    sprites: SharedSprites,
    private readonly castKey: string,
  ) {
    this.shared = new Hud(painter.list, painter.field, season, sprites, painter.surface.scale);
  }

  draw(state: QuestState, lead: number | null): void {
    const { painter } = this;
    const { list, field } = painter;
    if (this.pace.value !== state.pace)
      this.pace = {
        value: state.pace,
        text: t("{wpm} wpm", { wpm: decimal(wordsPerMinuteOfPace(state.pace / 100), 0) }),
      };
    const left = field.right - 2 - 7 * this.pace.text.length;
    list.text(this.pace.text, left, 12, "#bdb6e8");
    this.drawCharge(state);
    this.shared.draw(state, lead, state.fight?.maxHealth ?? 1, left - 5);
  }

  private drawCharge({ hooked, chargeTicks }: QuestState): void {
    const { painter, season } = this;
    const { list, field } = painter;
    const [active] = hooked.cast;
    if (!active) return;
    const share = chargeTicks / season.fullChargeTicks;
    const colour = css(SCHOOL_COLOURS[season.spells[active.id].school]);
    // On a narrow field it stops short of the stage's name.
    const right = Math.min(field.middle + CHARGE_WIDTH / 2, field.right - STAGE_WIDTH - 6);
    const [left, top] = [right - CHARGE_WIDTH, field.ground + 8];
    list.fill(share === 1 ? "#fff" : "#4a4078", left - 1, top - 1, CHARGE_WIDTH + 2, 8);
    list.fill(colour, left, top, Math.floor(CHARGE_WIDTH * share), 6, share < 1 ? 1 : 0.75 + painter.wave(900) / 4);
    if (share === 1) list.text(this.castKey, left - 4 - 7 * this.castKey.length, top + 8, "#fff");
  }
}
