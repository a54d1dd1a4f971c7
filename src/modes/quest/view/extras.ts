import { css } from "../../../canvas/art/colour.ts";
import { cropped, packAtlas, snap, type Sprite } from "../../../canvas/canvas.ts";
import type { Point } from "../../../canvas/effects.ts";
import { wordsPerMinuteOfPace } from "../../../core/engine/highlights.ts";
import { TICK_MS } from "../../../core/engine/record.ts";
import type { Season } from "../../../core/quest/game.ts";
import { BOSS_IDS, type School, type SpellId } from "../../../core/quest/ids.ts";
import type { QuestEvent, QuestState, QuestTarget } from "../../../core/quest/state.ts";
import { STAGE_WIDTH } from "../../t9/view/hud.ts";
import type { Extras, Scaffold } from "../../t9/view/skin.ts";
import { MonsterSprites } from "../../t9/view/sprites.ts";
import { enemySprite, faded, FIGURE_NAMES, iceBlock, type Figure } from "../art/enemies.ts";
import { ICON_SIZE, SCHOOL_COLOURS, schoolOf, spellIcon } from "../art/spell-icons.ts";
import { centred, FLOURISHES, paintsOf, type Paints } from "./flourishes.ts";
import { numberText, t } from "../../../platform/messages.ts";
import { decimal } from "../../../ui/format.ts";

const FLOURISH_MS = 460;
const ICON_MS = 700;
/** A spell is named the first few times that it acts. After that its icon is enough. */
const NAMED_ACTS = 3;
const MAX_HITS_DRAWN = 4;
const CHARGE_WIDTH = 34;
const ICE = "#bfeeff";
const BONUS_NAMES = { twins: t("TWINS"), flyer: t("CAUGHT"), boss: t("VICTORY") };

/** What Quest draws over the shared view: its enemies, its spells as they act, and the pace and charge. */
export class QuestExtras implements Extras<QuestState, QuestEvent> {
  private readonly figures: Sprite[];
  private readonly ice: Sprite;
  private readonly rime: Sprite;
  private readonly icons: Partial<Record<SpellId, Sprite>> = {};
  private readonly paints: Partial<Record<School, Paints>> = {};
  private readonly acts: Partial<Record<SpellId, { count: number; lastMs: number }>> = {};
  /** Set in the last world, one of whose plain monsters would pass for a ghost. */
  private eyes: MonsterSprites | undefined;
  private pace = { value: -1, text: "" };

  constructor(
    private readonly scaffold: Scaffold,
    private readonly season: Season,
    /** How the player casts, for the HUD. */
    private readonly castKey: string,
  ) {
    const frames = (frame: number) => FIGURE_NAMES.map((figure) => enemySprite(figure, frame));
    this.figures = packAtlas([...frames(0), ...frames(1), faded(enemySprite("ghost", 0)), iceBlock()]);
    this.ice = this.figures[this.figures.length - 1]!;
    this.rime = cropped(this.ice, this.ice.x, 0, this.ice.width, 7);
  }

  monsterOf({ breed, parentId, isHidden, text }: QuestTarget, frame: number): Sprite | undefined {
    if (breed === "plain" || !breed) return this.eyes?.of({ text, id: 1 }, frame);
    if (isHidden) return this.figures[2 * FIGURE_NAMES.length];
    const figure: Figure = !parentId ? breed : breed === "splitter" ? "half" : "bare";
    return this.figures[frame * FIGURE_NAMES.length + FIGURE_NAMES.indexOf(figure)];
  }

  prepare({ spells, plan, stage }: QuestState): void {
    for (const { id } of spells) {
      this.icon(id);
      this.paintsOf(schoolOf(id));
    }
    const isLastWorld = plan.worlds[stage.world - 1] === "citadel";
    this.eyes = isLastWorld ? (this.eyes ?? new MonsterSprites(BOSS_IDS.length)) : undefined;
  }

  hear(event: QuestEvent, state: QuestState): void {
    const { effects, field, placeOf } = this.scaffold;
    const nowMs = state.tick * TICK_MS;
    const aboveWizard = { x: field.middle, y: field.ground - 48 };
    const { spellNames } = this.season.lexicon;
    switch (event.type) {
      case "spell":
        return this.showSpell(event, state, nowMs);
      case "clear":
        return event.hits.forEach((hit) => effects.burst(nowMs, placeOf(hit), "#c9cbe8", 16));
      case "bonus": {
        const { x, y } = this.sourceOf(event.from, state);
        return effects.popUp(
          nowMs,
          { x, y: y + 16 },
          `${BONUS_NAMES[event.reason]} +${numberText(event.points)}`,
          "#ffe066",
        );
      }
      case "kill":
        if (event.target.heirs.length > 0) effects.burst(nowMs + 60, placeOf(event.target), "#fff", 30);
        return;
      case "charged":
        return effects.popUp(
          nowMs,
          aboveWizard,
          this.castKey ? t("READY: PRESS {key}", { key: this.castKey }) : t("READY"),
          "#fff",
        );
      case "lunge":
        if (event.distance > 0) effects.burst(nowMs, placeOf(event.target), "#ff5a3c", 44);
        return;
      case "phase":
        if (event.sealed)
          effects.popUp(nowMs, aboveWizard, t("SEALED: {spell}", { spell: spellNames[event.sealed] }), "#ff8a9a");
        return;
    }
  }

  draw(state: QuestState, nowMs: number): number {
    const { brush, field, look } = this.scaffold;
    const beat = look.reducedMotion ? 0 : Math.floor(nowMs / 260) & 1;
    this.drawConditions(state, beat);
    this.drawShield(state);
    this.drawCharge(state, beat);
    const sealed = state.sealed;
    if (sealed) {
      brush.sprite(this.icon(sealed), field.middle - 36, field.ground - 15);
      brush.fill("#f0354f", field.middle - 38, field.ground - 10, ICON_SIZE + 4, 3);
    }
    if (this.pace.value !== state.pace)
      this.pace = {
        value: state.pace,
        text: t("{wpm} wpm", { wpm: decimal(wordsPerMinuteOfPace(state.pace / 100), 0) }),
      };
    const left = field.right - 2 - 7 * this.pace.text.length;
    brush.text(this.pace.text, left, 12, "#bdb6e8");
    return left - 5;
  }

  private icon(spell: SpellId): Sprite {
    return (this.icons[spell] ??= packAtlas([spellIcon(spell)])[0]!);
  }

  private paintsOf(school: School): Paints {
    return (this.paints[school] ??= paintsOf(SCHOOL_COLOURS[school]));
  }

  /** The rules give a bare place, where the label that stood there may have given way to another. */
  private sourceOf({ x, y }: Point, { fight }: QuestState): Point {
    const { field, labels, placeOf } = this.scaffold;
    if (y >= this.season.fallDistance) return { x: field.middle, y: field.ground - 16 };
    const id = labels.find(({ target }) => target.x === x && target.y === y)?.target.id ?? 0;
    return id || !fight ? placeOf({ id, x, y }) : { x: field.xOf({ x }), y: field.yAt(y, 60) + 30 };
  }

  private showSpell({ spell, from, hits }: QuestEvent & { type: "spell" }, state: QuestState, nowMs: number): void {
    const { scaffold } = this;
    const { effects, field, look } = scaffold;
    const acts = (this.acts[spell] ??= { count: 0, lastMs: -Infinity });
    if (Math.abs(nowMs - acts.lastMs) < FLOURISH_MS / 2) return;
    acts.lastMs = nowMs;
    const paints = this.paintsOf(schoolOf(spell));
    const source = this.sourceOf(from, state);
    const places = hits.slice(0, MAX_HITS_DRAWN).map(scaffold.placeOf);
    const [each, once] = FLOURISHES[spell];
    if (!look.reducedMotion)
      effects.play(nowMs, FLOURISH_MS, (age) => {
        if (each) for (const place of places) each(scaffold, paints, age, source, place);
        once?.(scaffold, paints, age, source, source);
      });

    // Each spell has a spot of its own beside the wizard, so that several can act at once.
    const slot =
      Math.max(
        0,
        state.spells.findIndex(({ id }) => id === spell),
      ) % 10;
    const x = field.middle + (slot & 1 ? 1 : -1) * (30 + (slot >> 1) * (ICON_SIZE + 2));
    const icon = this.icon(spell);
    effects.play(nowMs, ICON_MS, (age) =>
      centred(scaffold, icon, x, field.ground - 9 - (look.reducedMotion ? 0 : Math.min(age, 0.2) * 40)),
    );
    if (acts.count++ < NAMED_ACTS)
      effects.popUp(
        nowMs,
        { x, y: field.ground - 28 - 11 * (slot >> 1) },
        this.season.lexicon.spellNames[spell],
        paints.colour,
      );
  }

  /** Ice on the slowed and frozen, sparks on the stunned, and streaks on whatever a herald drives. */
  private drawConditions({ targets, freezeTicks }: QuestState, beat: number): void {
    const { brush, field, labels, surface } = this.scaffold;
    const hasHerald = targets.some(({ breed }) => breed === "herald");
    for (const label of labels) {
      const { breed, slowPercent, stunTicks } = label.target as QuestTarget;
      if (!breed || breed === "flyer") continue;
      const x = snap(label.x, surface.scale) + label.feetX;
      const y = snap(label.y, surface.scale) + label.feetY;
      const ice = freezeTicks > 0 ? this.ice : slowPercent > 0 && this.rime;
      if (ice) brush.sprite(ice, x - (ice.width >> 1), y - ice.height);
      const colour = stunTicks > 0 ? "#fff04a" : hasHerald && breed !== "herald" && freezeTicks === 0 && "#ff6b7d";
      if (!colour) continue;
      const [width, height] = stunTicks > 0 ? [3, 3] : [1, 7];
      brush.fill(colour, x - 13, y - 16 + 4 * beat, width, height);
      brush.fill(colour, x + 12, y - 12 - 4 * beat, width, height);
    }
    if (freezeTicks === 0) return;
    for (const x of [field.left, field.right - 2]) brush.fill(ICE, x, field.top, 2, field.ground - field.top);
  }

  private drawShield({ hooked }: QuestState): void {
    const { field } = this.scaffold;
    if (!hooked.landing.some(({ rank, uses }) => uses < rank)) return;
    const { rings } = this.paintsOf("warding");
    centred(this.scaffold, rings[3]!, field.middle, field.ground - 16);
  }

  private drawCharge({ hooked, chargeTicks }: QuestState, beat: number): void {
    const { brush, field } = this.scaffold;
    const [active] = hooked.cast;
    if (!active) return;
    const share = chargeTicks / this.season.fullChargeTicks;
    const colour = css(SCHOOL_COLOURS[schoolOf(active.id)]);
    const left = field.middle - 42;
    const top = field.ground + 5;
    brush.sprite(this.icon(active.id), left, top);
    const barLeft = left + 15;
    // On a narrow field it stops short of the stage's name.
    const width = Math.min(CHARGE_WIDTH, field.right - STAGE_WIDTH - barLeft - 2);
    brush.fill("#4a4078", barLeft, top + 4, width, 5);
    brush.fill(share === 1 && beat ? "#fff" : colour, barLeft, top + 4, Math.floor(width * share), 5);
    if (share === 1) brush.text(this.castKey, barLeft + width + 2, top + 11, "#fff");
  }
}
