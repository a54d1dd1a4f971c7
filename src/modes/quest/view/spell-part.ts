import { css } from "../../../canvas/art/colour.ts";
import { packAtlas, type Sprite } from "../../../canvas/canvas.ts";
import type { Point } from "../../../canvas/effects.ts";
import type { RelicId, SpellId } from "../../../core/quest/ids.ts";
import type { Hit, QuestEvent, QuestState } from "../../../core/quest/state.ts";
import { iconOf, type IconId } from "../art/icons.ts";
import { GOLD } from "../art/parts.ts";
import { MISSILES } from "../art/spells/missiles.ts";
import type { FieldPart, Stagecraft } from "./parts.ts";
import { between, easeOut } from "./painter.ts";
import { colourOf, SpellThings } from "./spell-things.ts";
import { FORCE_STRIKES, OTHER_STRIKE, scatter, SPELL_STRIKES, type Act, type Strike } from "./strikes.ts";

/** These go to their victim in person. */
const HUNTERS: SpellId[] = ["golem", "owl", "oracle"];
/** A spell that acts at every key is drawn no more often than this. */
const REST_MS = 120;
const ICON_STEP = 14;

/** The player's spells, relics and curses: what stands on the field, and what each does when it acts. */
export class SpellPart implements FieldPart {
  private readonly things: SpellThings;
  private readonly icons: Partial<Record<IconId, Sprite>> = {};
  private readonly lastActMs: Record<string, number | undefined> = {};

  constructor(private readonly craft: Stagecraft) {
    this.things = new SpellThings(craft);
  }

  prepare({ spells }: QuestState): void {
    this.things.arrange(spells);
  }

  hear(event: QuestEvent, state: QuestState): void {
    const { things } = this;
    const { painter, actors, wizard } = this.craft;
    if (event.type === "spell") {
      const { spell } = event;
      const rank = state.spells.find(({ id }) => id === spell)?.rank ?? 1;
      const act = this.strike(spell, SPELL_STRIKES[spell], event, {
        colour: colourOf(spell),
        rank,
        home: things.placeOf(spell),
      });
      if (!act) return;
      // The oracle predicts the word in hand, and sends its owl for any other.
      const isHunt = HUNTERS.includes(spell) && event.hits[0]?.id !== state.lock?.id;
      things.kick(spell, isHunt ? act.hits[0] : undefined);
      if (spell === state.hooked.cast[0]?.id) wizard.castMs = painter.nowMs;
    } else if (event.type === "act") {
      const [colour, strike] = FORCE_STRIKES[event.source] ?? OTHER_STRIKE;
      const place = state.relics.findIndex(({ id }) => id === event.source);
      const isOurs = place >= 0 || event.source === state.plan.wizard;
      const home = place >= 0 ? this.shelfAt(place, true) : isOurs ? wizard.tip : actors.placeOf(event.from);
      this.strike(event.source, strike, event, { colour, rank: 1, home });
      if (place >= 0) painter.shock(home, GOLD, 14);
    } else if (event.type === "pick") {
      const at = { x: actors.middle, y: actors.ground * 0.55 };
      event.fused.forEach((part) => this.flyIcon(part, things.placeOf(part), at, 1, 3));
      if (event.fused.length > 0) painter.after(500, () => painter.flash(colourOf(event.spell), 0.35));
      things.summon(event.spell, state);
    } else if (event.type === "relic") this.showRelic(event.relic, event.isWon, state);
    else if (event.type === "choose" && event.offer.kind === "rest")
      scatter(painter, MISSILES.heart, wizard.tip, 6, 34);
    else if (event.type === "choose" && event.offer.kind === "shrine")
      this.flyIcon(event.offer.id, { x: actors.middle, y: actors.top + 40 }, wizard.tip, 4, 1);
    else if (event.type === "charged" && state.hooked.cast[0]) {
      const { id } = state.hooked.cast[0];
      painter.shock(things.placeOf(id), colourOf(id), 44);
    }
  }

  drawBehind(state: QuestState): void {
    const { list } = this.craft.painter;
    const shelve = (id: IconId, place: number, isLeft: boolean, alpha: number): void => {
      const { x, y } = this.shelfAt(place, isLeft);
      list.stretched(this.icon(id), x - 6, y - 6, 13, 13, alpha);
    };
    this.things.draw(state);
    state.relics.forEach(({ id, uses }, place) => shelve(id, place, true, id === "ankh" && uses > 0 ? 0.35 : 1));
    if (state.elite) shelve(state.elite, state.relics.length, true, 0.45 + this.craft.painter.wave(1400) / 5);
    state.plan.curses.forEach((id, place) => shelve(id, place, false, 0.85));
    this.drawWizardGauge(state);
  }

  /** The apprentice's bolt gathers at the staff. */
  private drawWizardGauge({ wizard: rule }: QuestState): void {
    const { painter, wizard } = this.craft;
    if (!rule?.gauge) return;
    const { x, y } = wizard.tip;
    painter.glow(wizard.colour, x, y + 4 * painter.zoom, (5 + rule.gauge / 9) * painter.zoom, 0.9);
    painter.box(css(wizard.colour), x, y - 7 * painter.zoom, Math.ceil(rule.gauge / 8), 1);
  }

  private strike(
    id: string,
    strike: Strike,
    event: { from: Point; hits: Hit[] },
    own: Omit<Act, "from" | "hits">,
  ): Act | undefined {
    const { painter, actors, season } = this.craft;
    if (Math.abs(painter.nowMs - (this.lastActMs[id] ?? -Infinity)) < REST_MS) return undefined;
    this.lastActMs[id] = painter.nowMs;
    const isWizard = event.from.y >= season.fallDistance && event.from.x === season.fieldWidth >> 1;
    const from = isWizard ? { x: actors.middle, y: actors.ground - 16 * painter.zoom } : actors.placeOf(event.from);
    const hits = event.hits.slice(0, painter.isRich ? 12 : 5).map((hit) => actors.placeOf(hit));
    const act = { ...own, from, hits };
    strike(painter, act);
    // With reduced motion, a still ring marks the spell and whatever it hit.
    if (painter.isCalm)
      for (const { x, y } of [own.home, ...hits])
        painter.show(500, () => painter.ring(own.colour, x, y, 15 * painter.zoom, 0.9));
    return act;
  }

  private showRelic(relic: RelicId, isWon: boolean, { relics }: QuestState): void {
    const { painter, actors } = this.craft;
    const middle = { x: actors.middle, y: actors.ground * 0.3 };
    if (!isWon) return this.flyIcon(relic, this.shelfAt(relics.length, true), { x: actors.middle, y: -20 }, 1, 2);
    painter.shock(middle, GOLD, 70);
    this.flyIcon(
      relic,
      middle,
      this.shelfAt(
        relics.findIndex(({ id }) => id === relic),
        true,
      ),
      4,
      1,
    );
  }

  private flyIcon(id: IconId, from: Point, to: Point, fromScale: number, toScale: number): void {
    const { painter } = this.craft;
    painter.play(900, (age) => {
      const along = easeOut(Math.max(0, age * 2 - 1));
      const [x, y, scale] = [
        between(from.x, to.x, along),
        between(from.y, to.y, along),
        between(fromScale, toScale, along),
      ];
      painter.glow(GOLD, x, y, 16 * scale, 0.7);
      painter.put(this.icon(id), x, y, scale);
    });
  }

  /** Relics hang down the field's left edge, and curses down its right. */
  private shelfAt(place: number, isLeft: boolean): Point {
    const { left, right, top } = this.craft.actors;
    return { x: isLeft ? left + 8 : right - 9, y: top + 9 + place * ICON_STEP };
  }

  private icon(id: IconId): Sprite {
    return (this.icons[id] ??= packAtlas([iconOf(id)])[0]!);
  }
}
