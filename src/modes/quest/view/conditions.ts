import { WHITE } from "../../../canvas/art/colour.ts";
import type { Figure } from "../../../canvas/art/figure.ts";
import { polygon, single } from "../../../canvas/art/shapes.ts";
import type { QuestEvent, QuestState, QuestTarget } from "../../../core/quest/state.ts";
import { crystal, FIRE, flame, hoop, ICE, stroke } from "../art/more-parts.ts";
import { GOLD, RED } from "../art/parts.ts";
import { MISSILES } from "../art/spells/missiles.ts";
import type { Actor } from "./actors.ts";
import type { FieldPart, Stagecraft } from "./parts.ts";
import { scatter } from "./strikes.ts";

const THREAD = 0x8affe0;

// Each is drawn about the middle of a monster's body.

const burning: Figure = (swing) => [...flame(-6, 3, 11, -swing), ...flame(6, 4, 10, swing), ...flame(0, -4, 12, swing)];
const rime: Figure = () =>
  single(...crystal(ICE, -8, 9, 2.2, 9, -3), ...crystal(ICE, 8, 9, 2.2, 8, 3), ...crystal(ICE, 2, 9, 2.4, 5));
const iceBlock: Figure = () =>
  single(polygon(ICE, -12, 9, -13, -6, -7, -12, 2, -10, 8, -13, 13, -5, 12, 9), stroke(WHITE, 0.7, -9, -1, -3, -8));
const links: Figure = (swing) =>
  single(hoop(THREAD, -2.5, swing / 2, 4, 3, 1.3), hoop(WHITE, 2.5, -swing / 2, 4, 3, 1.3));

/** What has befallen each monster: fire, frost, a stun or a herald's horn. It also marks the weaver's next words. */
export class Conditions implements FieldPart {
  constructor(private readonly craft: Stagecraft) {}

  prepare(): void {
    for (const figure of [burning, rime, iceBlock, ...Object.values(MISSILES)]) this.craft.painter.frames(figure);
  }

  hear(event: QuestEvent, state: QuestState): void {
    const { painter, actors } = this.craft;
    if (event.type === "thaw")
      for (const target of state.targets.slice(0, 4)) scatter(painter, MISSILES.ice, actors.placeOf(target), 3, 16);
    else if (event.type === "lunge" && event.distance > 0) painter.shock(actors.placeOf(event.target), RED, 30);
    else if (event.type === "bonus")
      scatter(painter, MISSILES.coin, actors.placeOf(event.from), event.reason === "boss" ? 0 : 6);
    else if (event.type === "spawn" && event.target.breed === "champion" && !event.target.parentId) painter.shake(3);
  }

  drawBehind(state: QuestState): void {
    const { painter, actors, wizard } = this.craft;
    const { zoom, surface, field, list } = painter;
    if (state.freezeTicks > 0) list.fill("#9ae4ff", 0, 0, surface.width, field.ground, 0.14);
    actors.byId.forEach(({ target, x, y }) => {
      if (target.breed === "champion") painter.glow(0xc07aff, x, y, 34 * zoom, 0.6 + painter.wave(1100) / 5);
      if (target.breed === "herald") painter.ring(RED, x, y, (16 + ((painter.idleMs / 50) % 14)) * zoom, 0.5);
      if (target.flames > 0 && painter.isRich) painter.glow(FIRE, x, y, 22 * zoom, 0.6);
      if (continuesChain(state, target)) {
        list.line(
          "#8affe0",
          1,
          [wizard.tip.x, wizard.tip.y, (wizard.tip.x + x) / 2, (wizard.tip.y + y) / 2 + 8, x, y],
          0.45,
        );
        painter.glow(THREAD, x, y, 22 * zoom, 0.7);
      }
    });
  }

  drawOver(state: QuestState): void {
    const hasHerald = state.targets.some(({ breed }) => breed === "herald");
    this.craft.actors.byId.forEach((actor) => {
      const { kind, breed } = actor.target;
      if (kind === "sentence" || (kind === "enemy" && breed !== "flyer")) this.drawOn(actor, state, hasHerald);
    });
  }

  private drawOn({ target, x, y }: Actor, state: QuestState, hasHerald: boolean): void {
    const { painter } = this.craft;
    const { zoom } = painter;
    const { id, kind, breed, flames, slowPercent, stunTicks, heirs } = target;
    if (flames > 0) painter.stand(painter.frame(burning, 400, id * 0.3), x, y, 1, 1, 0.9);
    if (stunTicks > 0)
      for (const side of [0, 0.5])
        painter.stand(
          painter.frames(MISSILES.star)[1]!,
          x + painter.wave(700, side + 0.2) * 11 * zoom,
          y - (10 + painter.wave(700, side + 0.45) * 2) * zoom,
          0.8,
        );
    if (kind === "sentence") return;
    if (state.freezeTicks > 0) painter.stand(painter.frames(iceBlock)[0]!, x, y, 1, 1, 0.6);
    else if (slowPercent > 0) painter.stand(painter.frames(rime)[0]!, x, y);
    else if (hasHerald && breed !== "herald")
      for (const side of [-13, 13])
        painter.box("#ff6b7d", x + side * zoom, y - 6 + painter.wave(400, side / 52) * 3, 1, 8);
    if (continuesChain(state, target)) painter.stand(painter.frame(links, 800), x - 16 * zoom, y + 3 * zoom);
    if (breed === "champion")
      for (let word = 0; word <= heirs.length; word++)
        painter.glow(GOLD, x + 22 * zoom, y + (8 - word * 6) * zoom, 5 * zoom, 1);
  }
}

function continuesChain({ chainLetter, lock }: QuestState, { kind, letters }: QuestTarget): boolean {
  return !lock && kind === "enemy" && letters[0] === chainLetter;
}
