import { css, type Colour } from "../../../canvas/art/colour.ts";
import type { Point } from "../../../canvas/effects.ts";
import { schoolOf, type SpellId } from "../../../core/quest/ids.ts";
import type { HeldSpell, QuestState } from "../../../core/quest/state.ts";
import { SCHOOL_COLOURS } from "../art/schools.ts";
import { SPELL_FIGURES } from "../art/spells/index.ts";
import { MISSILES } from "../art/spells/missiles.ts";
import type { Stagecraft } from "./parts.ts";
import { between, easeOut, SPELL_MS } from "./painter.ts";
import { Spreads, SPREADS } from "./spreads.ts";

type Station = "ground" | "air" | "sky" | "wizard";

// prettier-ignore
const STATIONS: Partial<Record<SpellId, Station>> = {
  drake: "air", phoenix: "air", frost: "air", shard: "air", arc: "air", thunder: "air", amend: "air", owl: "air",
  trance: "air", seven: "air", midas: "air",
  meteor: "sky", hail: "sky", blizzard: "sky", cloud: "sky", tempest: "sky", omen: "sky", oracle: "sky",
  ember: "wizard", shield: "wizard", grace: "wizard",
};

/** These count words toward their next act, and show a pip for each. */
const PIPS: Partial<Record<SpellId, number>> = { frost: 5, steam: 5, jackpot: 7 };
const SUMMON_MS = 700;
const KICK_MS = 260;
const SALLY_MS = 620;

/** A held spell as it stands on the field. `x` and `y` are its feet. */
interface Thing extends Point {
  station: Station;
  size: number;
  summonedMs: number;
  actedMs: number;
  /** Where a familiar flew or leapt to when it last acted. */
  sally?: Point;
}

export const colourOf = (spell: SpellId): Colour => SCHOOL_COLOURS[schoolOf(spell)];

/** The build: every spell in hand is a figure about the wizard, or spreads across the field. */
export class SpellThings {
  private things: Partial<Record<SpellId, Thing>> = {};
  private readonly spreads: Spreads;
  private arranged = "";

  constructor(private readonly craft: Stagecraft) {
    this.spreads = new Spreads(craft.painter);
  }

  /** Gives each spell its place, in the order taken, to either side in turn. It paints whatever is new. */
  arrange(spells: readonly HeldSpell[]): void {
    const { painter } = this.craft;
    const { field, zoom } = painter;
    const stationOf = (id: SpellId): Station => STATIONS[id] ?? (id in SPREADS ? "wizard" : "ground");
    const things: typeof this.things = {};
    spells.forEach((held) => {
      const { id, rank } = held;
      const station = stationOf(id);
      const fellows = spells.filter((other) => stationOf(other.id) === station);
      const place = fellows.indexOf(held);
      const half = (field.right - field.left) / 2 - 14 * zoom;
      const step = Math.min(34 * zoom, (half - 36 * zoom) / Math.max(1, (fellows.length - 1) >> 1));
      const side = place & 1 ? 1 : -1;
      const out = side * (36 * zoom + (place >> 1) * step);
      const [x, y] = {
        ground: [out, field.ground],
        air: [-out * 1.05, field.ground - (38 + ((place >> 1) & 1) * 8) * zoom],
        sky: [side * half * (0.72 - (place >> 1) * 0.3), field.top + (34 + (place >> 1) * 14) * zoom],
        wizard: [0, field.ground - 6 * zoom],
      }[station] as [number, number];
      const size = (0.8 + 0.2 * rank) * (spells.length > 10 || zoom > 1.25 ? 0.85 : 1);
      things[id] = {
        summonedMs: -Infinity,
        actedMs: -Infinity,
        ...this.things[id],
        station,
        size,
        x: field.middle + x,
        y,
      };
      if (station !== "wizard" || STATIONS[id]) painter.frames(SPELL_FIGURES[id], size, rank);
    });
    this.things = things;
    this.spreads.prepare(spells);
    this.arranged = keyOf(spells);
  }

  /** The middle of a spell's figure, where its shots come from. */
  placeOf(id: SpellId): Point {
    const { painter, wizard } = this.craft;
    const thing = this.things[id];
    if (!thing || thing.station === "wizard") return wizard.tip;
    return {
      x: thing.x,
      y: thing.y - (thing.station === "ground" ? 15 : thing.station === "air" ? 9 : 2) * thing.size * painter.zoom,
    };
  }

  /** A new rank or a new spell comes down in a column of light. */
  summon(id: SpellId, state: QuestState): void {
    const { painter } = this.craft;
    this.arrange(state.spells);
    const thing = this.things[id]!;
    const [colour, at] = [colourOf(id), this.placeOf(id)];
    thing.summonedMs = painter.nowMs;
    painter.play(SUMMON_MS, (age) => {
      for (const width of [26, 12])
        painter.box(css(colour), thing.x, thing.y / 2, width * painter.zoom * (1 - age), thing.y, 0.4 * (1 - age));
    });
    painter.shock(at, colour, 36);
    painter.sparks(at, colour, 14, 34, 100, -16);
  }

  /** The figure starts as its spell acts. A familiar goes to `sally` and back. */
  kick(id: SpellId, sally?: Point): void {
    const thing = this.things[id];
    if (thing) Object.assign(thing, { actedMs: this.craft.painter.nowMs, sally });
    if (sally) this.craft.painter.keepBusy(SALLY_MS);
  }

  draw(state: QuestState): void {
    if (this.arranged !== keyOf(state.spells)) this.arrange(state.spells);
    for (const held of state.spells) if (this.things[held.id]!.station === "sky") this.drawThing(held, state);
    this.spreads.draw(state);
    for (const held of state.spells) {
      const { station } = this.things[held.id]!;
      if (station === "wizard") this.drawOnWizard(held, state.sealed === held.id);
      else if (station !== "sky") this.drawThing(held, state);
    }
  }

  private drawThing(held: HeldSpell, state: QuestState): void {
    const { painter, season } = this.craft;
    const { nowMs, zoom, isCalm } = painter;
    const { id, rank } = held;
    const thing = this.things[id]!;
    const { station, size, sally } = thing;
    const phase = thing.x / 57;
    const isSealed = state.sealed === id;
    const charge = held === state.hooked.cast[0] ? state.chargeTicks / season.fullChargeTicks : held.gauge / 100;
    const sinceAct = isCalm ? Infinity : nowMs - thing.actedMs;
    const kick = Math.max(0, 1 - sinceAct / KICK_MS);
    const grown = isCalm ? 1 : Math.min(1, (nowMs - thing.summonedMs) / SUMMON_MS);
    const scale = easeOut(grown) + 0.4 * Math.sin(grown * Math.PI);
    let x =
      thing.x +
      (station === "ground"
        ? 0
        : painter.wave(station === "sky" ? 9000 : 4100, phase) * (station === "sky" ? 10 : 4) * zoom);
    let y = thing.y + (station === "ground" ? 0 : painter.wave(1900, phase) * 2.5 * zoom);
    const middleY = y + this.placeOf(id).y - thing.y;
    if (!isSealed && (painter.isRich || charge === 1))
      painter.glow(
        colourOf(id),
        x,
        middleY,
        (15 + 9 * charge) * size * zoom,
        Math.min(1, 0.22 + 0.4 * charge * charge + kick / 2),
      );
    if (sally && sinceAct < SALLY_MS && id !== "oracle") {
      const along = sinceAct < SPELL_MS ? sinceAct / SPELL_MS : easeOut((SALLY_MS - sinceAct) / (SALLY_MS - SPELL_MS));
      [x, y] = [between(x, sally.x, along), between(y, sally.y + 8 * zoom, along)];
    }
    const frame = painter.frame(
      SPELL_FIGURES[id],
      isSealed ? Infinity : station === "air" ? 560 : 800,
      phase,
      size,
      rank,
    );
    const alpha = isSealed ? 0.4 : id === "meteor" ? 0.35 + 0.65 * charge : 1;
    painter.stand(frame, x, y, scale * (1 + kick * 0.25), scale * (1 - kick * 0.15), alpha);
    if (isSealed) return this.drawSeal(x, middleY);
    if (id === "mend")
      painter.stand(
        painter.frames(MISSILES.heart, size)[1]!,
        x,
        y - 20 * size * zoom,
        0.5 + Math.round(charge * 3) / 4,
      );
    if (id === "oracle") this.drawOwl(thing, sinceAct, rank);
    const pips = PIPS[id] ?? 0;
    for (let pip = 0; pip < pips; pip++)
      painter.box(
        pip < Math.round(charge * pips) ? "#fff" : "#5a5488",
        x + (pip - (pips - 1) / 2) * 4,
        y - (station === "air" ? -4 : 28 * size * zoom),
        2,
      );
  }

  /** The oracle keeps the owl that it was made from. */
  private drawOwl({ x, y, size, sally }: Thing, sinceAct: number, rank: number): void {
    const { painter } = this.craft;
    const along = sally && sinceAct < SALLY_MS ? Math.sin(Math.sqrt(sinceAct / SALLY_MS) * Math.PI) : 0;
    const perch = {
      x: x + painter.wave(5200) * 30 * painter.zoom,
      y: y + (34 + painter.wave(2600) * 4) * painter.zoom,
    };
    const frame = painter.frame(SPELL_FIGURES.owl, 560, 0, size * 0.8, rank);
    painter.stand(frame, between(perch.x, sally?.x ?? 0, along), between(perch.y, sally?.y ?? 0, along));
  }

  private drawSeal(x: number, y: number): void {
    const { painter } = this.craft;
    const reach = 9 * painter.zoom;
    painter.ring(0xf0354f, x, y, reach * 1.5, 1);
    painter.box("#f0354f", x, y, reach * 2.8, 2);
  }

  private drawOnWizard({ id, rank, gauge, uses }: HeldSpell, isSealed: boolean): void {
    const { painter } = this.craft;
    const { field, zoom } = painter;
    const { size } = this.things[id]!;
    const [figure, y] = [SPELL_FIGURES[id], field.ground - 16 * zoom];
    if (isSealed) this.drawSeal(field.middle, field.ground - 46 * zoom);
    else if (id === "grace")
      painter.stand(
        painter.frame(figure, 1600, 0, size, rank),
        field.middle,
        field.ground - 5 * zoom,
        1,
        1,
        gauge < 100 ? 0.45 : 1,
      );
    else if (id === "shield" && uses < rank) {
      painter.glow(colourOf(id), field.middle, y, 32 * zoom, 0.25);
      painter.ring(colourOf(id), field.middle, y, (27 + painter.wave(2600)) * zoom, 0.9);
      painter.stand(painter.frames(figure, size, rank)[1]!, field.middle, y - 22 * zoom);
    } else if (id === "ember")
      for (let spark = 0; spark <= rank; spark++) {
        const offset = spark / (rank + 1) + 0.1;
        const [x, down] = [painter.wave(3400, offset) * 24 * zoom, painter.wave(3400, offset + 0.25) * 9 * zoom];
        painter.stand(painter.frame(figure, 400, offset, size, rank), field.middle + x, y - 8 * zoom + down);
      }
  }
}

function keyOf(spells: readonly HeldSpell[]): string {
  let key = "";
  for (const { id, rank } of spells) key += id + rank;
  return key;
}
