import { noise } from "../../../canvas/art/bitmap.ts";
import { css, WHITE } from "../../../canvas/art/colour.ts";
import type { Figure } from "../../../canvas/art/figure.ts";
import type { Point } from "../../../canvas/effects.ts";
import type { Fight, QuestEvent, QuestState } from "../../../core/quest/state.ts";
import { BOSSES } from "../art/bosses/index.ts";
import type { BossArt } from "../art/bosses/puppet.ts";
import { FIRE } from "../art/more-parts.ts";
import { GOLD, RED } from "../art/parts.ts";
import { MISSILES } from "../art/spells/missiles.ts";
import { BOSS_BURSTS_MS, BOSS_LANDS_MS } from "./boss-timing.ts";
import type { FieldPart, Stagecraft } from "./parts.ts";
import { breakUp } from "./monsters.ts";
import { between, easeOut, STRUCK } from "./painter.ts";
import { BOSS_HEIGHT, bossZoom } from "./sentences.ts";
import { bolt, scatter } from "./strikes.ts";

const ENTRANCE_MS = 900;
const ROAR_MS = 900;
const PAIN_MS = 420;
const FLINCH_MS = 130;
/** After a wound the body flies back up at this many pixels a millisecond. */
const KNOCK_BACK = 0.45;

const partsOf = ({ limbs, body, head, hands }: BossArt): Figure[] =>
  hands ? [limbs, body, head, hands] : [limbs, body, head];

/** A boss: its arrival, its puppet above the sentence, its health and its fall. */
export class BossPart implements FieldPart {
  private arrivalMs = -Infinity;
  private roarMs = -Infinity;
  private painMs = -Infinity;
  private flinchMs = -Infinity;
  private fallMs = -Infinity;
  private drawnMs = 0;
  private feetY = 0;
  private shownHealth = 1;

  constructor(private readonly craft: Stagecraft) {}

  prepare({ fight }: QuestState): void {
    if (!fight) return;
    const { painter, season } = this.craft;
    for (let rank = 1; rank <= season.bosses[fight.id].phases.length; rank++)
      for (const part of partsOf(BOSSES[fight.id])) painter.frames(part, this.size, rank);
  }

  hear(event: QuestEvent, { fight, bossHealth }: QuestState): void {
    if (!fight) return;
    const { painter, actors } = this.craft;
    const { nowMs } = painter;
    const art = BOSSES[fight.id];
    if (event.type === "banner") this.arrive(art);
    else if (event.type === "key" && event.result === "correct" && event.target!.kind === "sentence")
      this.flinchMs = nowMs;
    else if (event.type === "kill" && event.target.kind === "sentence") {
      this.painMs = nowMs;
      painter.shake(3);
      painter.shock(this.middle, WHITE, 50);
      painter.sparks(this.middle, art.colour, 20, 56);
      if (bossHealth === 0) this.fall(art, fight);
    } else if (event.type === "phase" && event.index > 0) {
      this.roar(art, PAIN_MS / 2);
      painter.after(PAIN_MS / 2, () => painter.flash(art.colour, 0.35));
      for (const side of [-1, 1])
        bolt(painter, art.colour, this.middle, { x: actors.middle + side * 110, y: actors.ground }, 2, PAIN_MS / 2);
    } else if (
      event.type === "summon" ||
      (event.type === "act" && event.source === "stomp") ||
      (event.type === "lunge" && event.distance > 0)
    )
      this.roarMs = nowMs - ROAR_MS / 2;
    else if (
      event.type === "spawn" &&
      event.target.kind !== "sentence" &&
      event.target.kind !== "powerUp" &&
      !event.target.parentId
    ) {
      // Minions and missiles are seen to come from the boss.
      const [from, to] = [this.middle, actors.placeOf(event.target)];
      this.roarMs = Math.max(this.roarMs, nowMs - ROAR_MS + 250);
      painter.play(240, (age) => painter.list.line(css(art.colour), 4 * (1 - age), [from.x, from.y, to.x, to.y], 0.8));
      painter.shock(to, art.colour, 14);
    }
  }

  drawBehind({ fight, bossHealth }: QuestState): void {
    if (!fight) return;
    const { painter, sentences } = this.craft;
    const { nowMs, isCalm } = painter;
    this.feetY = isCalm ? sentences.top : Math.max(sentences.top, this.feetY - (nowMs - this.drawnMs) * KNOCK_BACK);
    this.shownHealth = Math.max(
      bossHealth / fight.maxHealth,
      Math.min(1, this.shownHealth) - (nowMs - this.drawnMs) / 3000,
    );
    this.drawnMs = nowMs;
    if (bossHealth > 0 || nowMs - this.fallMs < BOSS_BURSTS_MS)
      this.drawPuppet(BOSSES[fight.id], fight.phaseIndex + 1, bossHealth === 0);
  }

  /** The health bar fills as the boss arrives, and has a notch for each phase. */
  drawOver({ fight, bossHealth }: QuestState): void {
    if (!fight || bossHealth === 0) return;
    const { painter, season, actors } = this.craft;
    const { list } = painter;
    const width = Math.round(Math.min(200, (actors.right - actors.left) * 0.6));
    const [left, top] = [actors.middle - (width >> 1), actors.top];
    const filled = Math.max(0, Math.min(1, (painter.nowMs - this.arrivalMs - BOSS_LANDS_MS) / ROAR_MS));
    const { length: phases } = season.bosses[fight.id].phases;
    list.fill("#120c24", left - 1, top - 1, width + 2, 5);
    list.fill("#fff", left, top, Math.round(width * this.shownHealth * filled), 3);
    list.fill(css(RED), left, top, Math.round((width * bossHealth * filled) / fight.maxHealth), 3);
    for (let phase = 1; phase < phases; phase++)
      list.fill(css(GOLD), left + Math.round((width * phase) / phases), top - 1, 1, 5);
  }

  private get size(): number {
    return bossZoom(this.craft.painter) / this.craft.painter.zoom;
  }

  private get middle(): Point {
    const { painter, actors, sentences } = this.craft;
    return { x: actors.middle, y: Math.max(sentences.top, this.feetY) - (BOSS_HEIGHT / 2) * bossZoom(painter) };
  }

  private arrive(art: BossArt): void {
    const { painter } = this.craft;
    this.shownHealth = 1;
    if (painter.isCalm) return;
    this.arrivalMs = painter.nowMs;
    // Light gathers where it will stand.
    painter.play(BOSS_LANDS_MS, (age) => {
      const { x, y } = this.middle;
      for (const lag of [0, 0.5]) painter.ring(art.colour, x, y, 130 * (1 - ((age * 2 + lag) % 1)), age * 0.7);
    });
    this.roar(art, BOSS_LANDS_MS);
  }

  private roar(art: BossArt, delayMs: number): void {
    const { painter } = this.craft;
    this.roarMs = painter.nowMs + delayMs;
    painter.keepBusy(delayMs + ROAR_MS * 1.5);
    for (let wave = 0; wave < 3; wave++)
      painter.after(delayMs + wave * 220, () => {
        painter.shake(6 - wave * 2);
        painter.shock(this.middle, art.colour, 120);
        if (wave === 0) painter.sparks(this.middle, art.colour, 22, 80);
      });
  }

  /** It shudders as light breaks out of it, bursts, and leaves a shower of gold. */
  private fall(art: BossArt, fight: Fight): void {
    const { painter, wizard } = this.craft;
    this.fallMs = painter.nowMs;
    painter.play(BOSS_BURSTS_MS, (age) => {
      const { x, y } = this.middle;
      for (let ray = 0; ray < age * 11; ray++) {
        const angle = ray * 2.4 + age * 0.7;
        painter.list.line(
          ray & 1 ? "#fff" : css(art.colour),
          1 + (age * 11 - ray) * 0.7,
          [x, y, x + Math.cos(angle) * 260, y + Math.sin(angle) * 260],
          0.3,
        );
      }
      painter.glow(WHITE, x, y, 60 * age * painter.zoom, age);
    });
    for (let blast = 1; blast < 8; blast++)
      painter.after((blast * BOSS_BURSTS_MS) / 8, () => {
        const at = { x: this.middle.x + (noise(blast, 1) - 0.5) * 90, y: this.middle.y + (noise(blast, 2) - 0.5) * 44 };
        painter.shock(at, blast & 1 ? FIRE : art.colour, 24);
        painter.sparks(at, GOLD, 10, 30);
        painter.shake(2);
      });
    painter.after(BOSS_BURSTS_MS, () => {
      const at = this.middle;
      painter.flash(WHITE, 0.55);
      painter.shake(7);
      for (const part of partsOf(art)) {
        const frame = painter.frames(part, this.size, fight.phaseIndex + 1)[0]!;
        breakUp(painter, frame, { x: at.x, y: this.feetY - frame.originY + frame.height / 2 }, art.death, 1000, 0);
      }
      painter.shock(at, art.colour, 150);
      scatter(painter, MISSILES.coin, at, 22, 80);
      scatter(painter, MISSILES.star, at, 10, 60, 120);
      wizard.cheerMs = painter.nowMs;
    });
  }

  private drawPuppet(art: BossArt, rank: number, isFalling: boolean): void {
    const { painter, actors } = this.craft;
    const { nowMs, isCalm, zoom } = painter;
    const entered = Math.min(1, (nowMs - this.arrivalMs - BOSS_LANDS_MS) / ENTRANCE_MS + 1);
    if (entered <= 0) return;
    const fading = (startMs: number, lifeMs: number): number =>
      isCalm || nowMs < startMs ? 0 : Math.max(0, 1 - (nowMs - startMs) / lifeMs);
    const [roar, pain, flinch] = [
      fading(this.roarMs, ROAR_MS),
      fading(this.painMs, PAIN_MS),
      fading(this.flinchMs, FLINCH_MS),
    ];
    const away = 1 - easeOut(entered);
    const [dx, dy, scale, alpha] = {
      drop: [0, (entered * entered - 1) * (this.feetY + 10), 1, 1],
      rise: [0, away * (actors.ground - this.feetY), 1 - away * 0.5, entered],
      swoop: [Math.sin(away * 4) * away * 190, -away * 50, 1 - away * 0.85, 1],
      appear: [0, 0, 1 + away * 1.4, entered],
    }[art.entrance] as [number, number, number, number];
    const shudder = isFalling && !isCalm ? Math.sin(nowMs / 19) * 3 : 0;
    const x = actors.middle + dx + shudder + (isFalling ? 0 : painter.wave(5200) * 7 * zoom);
    const y = this.feetY + dy - 2 - (pain * 6 + flinch * 2) * zoom;
    const swell = scale * (1 + Math.sin(roar * Math.PI) * 0.08);
    const periodMs = art.periodMs / (roar > 0 || isFalling ? 3 : 1);
    if (painter.isRich)
      painter.glow(rank > 1 ? RED : art.colour, x, y - 30 * zoom, 75 * zoom * scale, alpha * (0.25 + roar / 3));
    partsOf(art).forEach((part, index) => {
      const frames = painter.frames(part, this.size, rank);
      const mood = isFalling || (pain > 0 && roar === 0) ? 0 : roar > 0 ? 2 : 1;
      // It turns white only as a sentence ends, which is never near three times a second.
      const frame =
        pain > 0.8
          ? frames[STRUCK]!
          : index === 2
            ? frames[mood]!
            : painter.frame(part, periodMs, index * 0.15, this.size, rank);
      const bob = painter.wave(art.periodMs * 2, -index * 0.09) * (1 + index * 0.5) - (index === 2 ? flinch * 2 : 0);
      painter.stand(
        frame,
        x + (index === 2 ? painter.wave(5200, 0.1) * 2 : 0),
        y + bob * zoom,
        swell,
        swell * between(1, 0.94, flinch),
        alpha,
      );
    });
  }
}
