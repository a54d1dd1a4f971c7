import { length, noise } from "../../../canvas/art/bitmap.ts";
import { css, WHITE, type Colour } from "../../../canvas/art/colour.ts";
import type { Figure } from "../../../canvas/art/figure.ts";
import type { Point } from "../../../canvas/effects.ts";
import type { ForceId, SpellId } from "../../../core/quest/ids.ts";
import { FIRE, ICE } from "../art/more-parts.ts";
import { GOLD, RED } from "../art/parts.ts";
import { SPELL_FIGURES } from "../art/spells/index.ts";
import { MISSILES } from "../art/spells/missiles.ts";
import { between, easeOut, SPELL_MS, type Painter } from "./painter.ts";
import { dangerLine } from "./spreads.ts";
import { drawStreaks } from "./streaks.ts";

/** One act of a spell or a force, in pixels. */
export interface Act {
  colour: Colour;
  rank: number;
  /** Its own figure, and the word or the wizard that set it off. */
  home: Point;
  from: Point;
  hits: Point[];
}

export type Strike = (painter: Painter, act: Act) => void;

const all =
  (...strikes: Strike[]): Strike =>
  (painter, act) =>
    strikes.forEach((strike) => strike(painter, act));

const fromWord =
  (strike: Strike): Strike =>
  (painter, act) =>
    strike(painter, { ...act, home: act.from });

const impact = (painter: Painter, at: Point, colour: Colour, rank: number, delayMs = SPELL_MS): void => {
  painter.shock(at, colour, 8 + 3 * rank, delayMs);
  if (painter.isRich) painter.sparks(at, colour, 3 + 2 * rank, 14 + 2 * rank, delayMs);
};

function fly(
  painter: Painter,
  figure: Figure,
  size: number,
  colour: Colour,
  from: Point,
  to: Point,
  arch: number,
  delayMs = 0,
): void {
  const pointAt = (share: number): [number, number] => [
    between(from.x, to.x, share),
    between(from.y, to.y, share) - Math.sin(share * Math.PI) * arch,
  ];
  const draw = (age: number): void => {
    const [x, y] = pointAt(age);
    painter.list.line(css(colour), 3 * size * painter.zoom, [x, y, ...pointAt(age * 0.75), ...pointAt(age * 0.5)], 0.4);
    painter.glow(colour, x, y, 11 * size * painter.zoom, 0.8);
    painter.stand(painter.frame(figure, 200, 0, size), x, y);
  };
  painter.play(SPELL_MS, draw, delayMs);
}

const throws =
  (figure: Figure): Strike =>
  (painter, { colour, rank, home, hits }) =>
    hits.forEach((hit) => {
      fly(painter, figure, 0.8 + rank * 0.2, colour, home, hit, 18);
      impact(painter, hit, colour, rank);
    });

/** Falls on each hit from above the field. */
const rains =
  (figure: Figure, force = 0): Strike =>
  (painter, { colour, rank, hits }) =>
    hits.forEach((hit) => {
      fly(painter, figure, 0.8 + rank * 0.2, colour, { x: hit.x - 14 - force * 8, y: -10 }, hit, 0);
      impact(painter, hit, colour, rank + force);
    });

/** A bolt that takes a new path a few times as it fades. */
export function bolt(painter: Painter, colour: Colour, from: Point, to: Point, thickness: number, delayMs = 0): void {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const far = length(dx, dy) + 1;
  const joints = Math.ceil(far / 13) + 1;
  const paths = [0, 1, 2].map((path) => {
    const points: number[] = [];
    for (let joint = 0; joint <= joints; joint++) {
      const stray = joint % joints ? (noise(joint + path * 31, Math.floor(to.x + painter.nowMs)) - 0.5) * 17 : 0;
      points.push(
        from.x + (dx * joint) / joints - (dy / far) * stray,
        from.y + (dy * joint) / joints + (dx / far) * stray,
      );
    }
    return points;
  });
  const draw = (age: number): void => {
    const [points, alpha] = [paths[Math.floor(age * 3)]!, Math.min(1, 2 - 2 * age)];
    if (painter.isRich) painter.list.line(css(colour), thickness * 4, points, alpha * 0.22);
    painter.list.line(css(colour), thickness * 1.8, points, alpha);
    painter.list.line("#fff", thickness * 0.8, points, alpha);
  };
  painter.play(340, draw, delayMs);
}

const zaps =
  (origin: (act: Act, index: number) => Point, force = 0): Strike =>
  (painter, act) =>
    act.hits.forEach((hit, index) => {
      const delayMs = Math.min(SPELL_MS, index * 35);
      bolt(painter, act.colour, origin(act, index), hit, (0.7 + 0.25 * (act.rank + force)) * painter.zoom, delayMs);
      impact(painter, hit, act.colour, act.rank + force, delayMs);
    });

const forks = zaps(({ home }) => home);
const chains = zaps(({ home, hits }, index) => hits[index - 1] ?? home);
const fromSky = zaps(({ hits }, index) => ({ x: hits[index]!.x + 12, y: 0 }), 3);

const beams: Strike = (painter, { colour, rank, home, hits }) =>
  hits.forEach((hit) => {
    const points = [home.x, home.y, hit.x, hit.y];
    painter.play(300, (age) => {
      painter.list.line(css(colour), (3 + rank) * painter.zoom * (1 - age), points, 0.55);
      painter.list.line("#fff", 1, points, 1 - age);
    });
    impact(painter, hit, colour, rank, 0);
  });

const breathes: Strike = (painter, { colour, rank, home, hits }) =>
  hits.slice(0, 3).forEach((hit) => {
    const puffs = painter.isRich ? 9 : 5;
    painter.play(420, (age) => {
      for (let puff = 0; puff < puffs; puff++) {
        const along = age * 2.2 - (puff * 1.2) / puffs;
        if (along < 0 || along > 1) continue;
        const x = between(home.x, hit.x, along) + Math.sin(puff * 5) * along * 7;
        painter.stand(
          painter.frame(MISSILES.fire, 200, puff / 3),
          x,
          between(home.y, hit.y, along),
          0.5 + along * (0.6 + rank * 0.25),
        );
      }
    });
    impact(painter, hit, colour, rank);
  });

/** A flame that leaps up under each hit. */
const flares: Strike = (painter, { colour, rank, hits }) =>
  hits.forEach(({ x, y }) => {
    const frame = (): ReturnType<Painter["frame"]> => painter.frame(SPELL_FIGURES.wildfire, 260);
    painter.play(480, (age) =>
      painter.stand(frame(), x, y + 18 * painter.zoom, 0.9, Math.sin(age * Math.PI) * (1 + rank * 0.25), 0.9),
    );
    painter.sparks({ x, y }, colour, 8, 20, 80, -30);
  });

const bursts =
  (radius: number): Strike =>
  (painter, { colour, rank, from }) => {
    painter.shock(from, colour, radius + 10 * rank);
    painter.shock(from, WHITE, radius / 2);
    painter.sparks(from, colour, 16, radius, 0);
  };

const touches: Strike = (painter, { colour, rank, hits }) =>
  hits.forEach((hit) => impact(painter, hit, colour, rank, 0));

/** A blow by a familiar that has gone to its victim. */
const pounces: Strike = (painter, { colour, rank, hits }) => {
  for (const hit of hits) impact(painter, hit, colour, rank + 3);
  painter.after(SPELL_MS, () => painter.shake(2));
};

const glints: Strike = (painter, { colour, home }) => {
  painter.shock(home, colour, 22);
  painter.sparks(home, colour, 8, 18, 0, -20);
};

/** A front of wind that goes up the field. */
const blows: Strike = (painter, { colour, rank }) => {
  const { field, surface } = painter;
  painter.play(520, (age) => {
    const y = between(dangerLine(painter) + 20, field.top, easeOut(age));
    painter.glow(colour, field.middle, y, surface.width * 0.7, 0.55 * (1 - age), 14 + 4 * rank);
    drawStreaks(painter, { colour, dx: 0, dy: -520, length: 22 }, 1 - age);
  });
};

const snows: Strike = (painter, act) => {
  painter.shock(act.home, ICE, 110);
  painter.play(700, (age) => drawStreaks(painter, { colour: WHITE, dx: -120, dy: 200, length: 3 }, 1 - age));
  touches(painter, act);
};

const cracks: Strike = (painter, { rank, hits }) => {
  const y = dangerLine(painter);
  for (const { x } of hits.slice(0, 3)) {
    painter.shock({ x, y }, WHITE, 26);
    scatter(painter, MISSILES.ice, { x, y }, 3 + rank);
  }
  painter.shake(2);
};

const geysers: Strike = (painter, act) => {
  const { field, zoom } = painter;
  for (const { x, y } of act.hits.slice(0, 5))
    painter.play(600, (age) => {
      const top = between(field.ground, y - 10, easeOut(Math.min(1, age * 3)));
      painter.box("#e6faff", x, (top + field.ground) / 2, 8 * zoom * (1 - age), field.ground - top, 0.6);
      painter.glow(WHITE, x, top, (14 + 20 * age) * zoom, 1 - age);
    });
};

/** Small things that leap from a place and fall. */
export function scatter(
  painter: Painter,
  figure: Figure,
  { x, y }: Point,
  count: number,
  reach = 26,
  delayMs = 0,
): void {
  const shown = painter.isRich ? count : Math.ceil(count / 2);
  const draw = (age: number): void => {
    for (let each = 0; each < shown; each++) {
      const leap = reach * (1.2 + 1.2 * noise(each, Math.floor(x))) * painter.zoom;
      const across = ((each + 0.5) / shown - 0.5) * 2 * reach * painter.zoom;
      painter.stand(
        painter.frame(figure, 300, each * 0.3),
        x + across * age,
        y + leap * age * (age * 1.6 - 1.2),
        1,
        1,
        Math.min(1, 4 - 4 * age),
      );
    }
  };
  painter.play(420 + reach * 8, draw, delayMs);
}

const pays: Strike = (painter, { rank, from }) => scatter(painter, MISSILES.coin, from, 1 + rank);
const paysOff: Strike = (painter, { rank, hits }) =>
  hits.forEach((hit) => scatter(painter, MISSILES.coin, hit, 2 + rank, 22, SPELL_MS));
const heals: Strike = (painter, { home }) => scatter(painter, MISSILES.heart, home, 5, 34);

/** What only a cast does: the whole field lights and shakes. */
const grand: Strike = (painter, { colour }) => {
  painter.flash(colour, 0.3);
  painter.after(SPELL_MS, () => painter.shake(5));
};

const coins = throws(MISSILES.coin);
const fireballs = throws(MISSILES.fire);

export const SPELL_STRIKES: Record<SpellId, Strike> = {
  ember: fireballs,
  blast: all(bursts(44), fromWord(fireballs)),
  pyre: flares,
  torch: fromWord(fireballs),
  meteor: all(grand, rains(SPELL_FIGURES.meteor, 5)),
  drake: breathes,
  wildfire: fromWord(fireballs),
  phoenix: breathes,
  chill: touches,
  frost: snows,
  shard: throws(MISSILES.ice),
  gust: blows,
  winter: all(grand, snows),
  hail: rains(MISSILES.hailstone),
  blizzard: rains(MISSILES.hailstone, 1),
  steam: all(blows, geysers),
  arc: fromWord(chains),
  volt: forks,
  jolt: forks,
  dynamo: glints,
  thunder: all(grand, fromSky),
  cloud: zaps(({ home }) => home, 3),
  tempest: chains,
  shield: all(bursts(50), touches),
  grace: glints,
  wall: all(cracks, blows),
  mend: heals,
  repel: all(grand, bursts(110), blows),
  golem: pounces,
  glacier: all(cracks, snows),
  guess: beams,
  amend: throws(MISSILES.star),
  echo: fromWord(beams),
  omen: throws(MISSILES.star),
  owl: pounces,
  trance: all(glints, beams),
  oracle: beams,
  greed: pays,
  seven: all(pays, coins),
  lure: all(glints, beams),
  loot: all(glints, touches),
  midas: all(grand, beams, paysOff),
  bribe: all(coins, paysOff),
  hoard: coins,
  jackpot: all(rains(MISSILES.coin, 2), paysOff),
};

const quakes: Strike = (painter, act) => {
  painter.shake(4);
  touches(painter, act);
};

const juggles: Strike = (painter, { home }) => scatter(painter, MISSILES.star, home, 4);
const spreads: Strike = (painter, act) => (act.from.x === act.hits[0]?.x ? touches : fromWord(fireballs))(painter, act);
const lands: Strike = (painter, { colour, from }) =>
  impact(painter, { x: from.x, y: painter.field.ground - 4 }, colour, 2, 0);

/** Wizards, monsters and hazards. A relic, and whatever else acts, gets `OTHER_STRIKE`. */
export const FORCE_STRIKES: Partial<Record<ForceId, [Colour, Strike]>> = {
  apprentice: [0x3fe0ff, zaps(({ home }) => home, 3)],
  sage: [0xb8ff6a, all(bursts(24), fromWord(beams))],
  jester: [0xff8ad8, juggles],
  weaver: [0x8affe0, fromWord(beams)],
  duelist: [0xff6a4a, fromWord(throws(MISSILES.blade))],
  flames: [FIRE, spreads],
  keg: [FIRE, all(grand, bursts(80), touches)],
  mote: [RED, lands],
  imp: [RED, touches],
  stomp: [WHITE, quakes],
  eruption: [FIRE, quakes],
  bell: [ICE, all(bursts(100), touches)],
  ankh: [0x5ce0d0, all(grand, heals)],
};

export const OTHER_STRIKE: [Colour, Strike] = [GOLD, beams];
