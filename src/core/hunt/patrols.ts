/** The map in art pixels, as it is seen: already isometric, with y down. */
export const MAP_WIDTH = 640;
export const MAP_HEIGHT = 448;

export const VEHICLE_KINDS = ["car", "truck", "bus", "tractor", "engine"] as const;
const CONVOY_SIZE = 3;
/** Distances along a lane are sixteenths of a pixel. */
const CONVOY_GAP = 66 * 16;
const STEPS_PER_CURVE = 16;

export interface Point {
  x: number;
  y: number;
}

export interface Patrol {
  name: string;
  /** Each lane's control points, as x, y, x, y, … Every lane crosses another. */
  lanes: number[][];
}

export const PATROLS: Patrol[] = [
  {
    name: "Clover Farm",
    lanes: [
      [50, 100, 200, 170, 330, 110, 590, 230],
      [60, 330, 220, 240, 400, 330, 580, 390],
      [130, 60, 110, 220, 190, 340, 300, 410],
      [330, 400, 470, 320, 440, 180, 570, 70],
      [230, 60, 330, 170, 300, 280, 590, 300],
    ],
  },
  {
    name: "Sandy Bay",
    lanes: [
      [50, 190, 200, 90, 400, 140, 590, 70],
      [50, 290, 230, 390, 400, 300, 590, 380],
      [90, 70, 180, 200, 170, 300, 70, 400],
      [520, 60, 450, 190, 540, 280, 440, 410],
      [60, 240, 260, 210, 380, 240, 590, 190],
    ],
  },
  {
    name: "Snowy Pass",
    lanes: [
      [50, 70, 230, 140, 420, 300, 590, 390],
      [50, 390, 220, 310, 420, 130, 590, 70],
      [50, 220, 180, 250, 250, 390, 480, 400],
      [190, 60, 380, 70, 460, 210, 590, 230],
      [110, 130, 270, 230, 370, 200, 570, 310],
    ],
  },
  {
    name: "Pumpkin Hollow",
    lanes: [
      [60, 80, 260, 70, 330, 200, 580, 150],
      [60, 380, 240, 400, 340, 270, 590, 330],
      [170, 60, 70, 200, 230, 270, 150, 410],
      [480, 60, 400, 170, 540, 250, 420, 410],
      [50, 270, 200, 160, 390, 340, 580, 410],
    ],
  },
];

export interface Lane {
  points: Point[];
  /** How far along each point is. */
  distances: number[];
}

function integerRoot(square: number): number {
  let root = square;
  for (let next = (root + 1) >> 1; next < root; next = (root + Math.floor(square / root)) >> 1) root = next;
  return root;
}

/** A quadratic B-spline through the lane's ends, in sixteenths of a pixel. */
export function laneOf(controls: readonly number[]): Lane {
  const last = controls.length / 2 - 1;
  const points: Point[] = [];
  for (let curve = 0; curve <= last; curve++) {
    for (let step = curve === 0 ? 0 : 1; step <= STEPS_PER_CURVE; step++) {
      const rest = STEPS_PER_CURVE - step;
      const along = (axis: number): number => {
        const control = (index: number): number => controls[Math.max(0, Math.min(last, index)) * 2 + axis]!;
        const twice =
          (control(curve - 1) + control(curve)) * rest * rest +
          4 * control(curve) * rest * step +
          (control(curve) + control(curve + 1)) * step * step;
        return Math.floor((twice * 8) / (STEPS_PER_CURVE * STEPS_PER_CURVE));
      };
      points.push({ x: along(0), y: along(1) });
    }
  }
  const distances = [0];
  for (let index = 1; index < points.length; index++)
    distances.push(
      distances[index - 1]! + Math.max(1, integerRoot(squaredDistance(points[index]!, points[index - 1]!))),
    );
  return { points, distances };
}

export function squaredDistance(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

export interface Vehicle extends Point {
  kind: (typeof VEHICLE_KINDS)[number];
  /** The way it is heading, at any length. */
  dx: number;
  dy: number;
}

export function vehicleCount(lanes: readonly Lane[]): number {
  return lanes.length * CONVOY_SIZE;
}

/** Where a vehicle is after `ticks` of driving, in sixteenths of a pixel. A convoy turns about as one at each end of its lane. */
export function vehicleAt(lanes: readonly Lane[], index: number, ticks: number): Vehicle {
  const convoy = Math.floor(index / CONVOY_SIZE);
  const { points, distances } = lanes[convoy]!;
  const run = distances[distances.length - 1]! - (CONVOY_SIZE - 1) * CONVOY_GAP - 1;
  const travelled = (ticks * (5 + (convoy % 3)) + Math.floor((run * convoy * 3) / 7)) % (2 * run);
  const direction = travelled < run ? 1 : -1;
  const distance = (direction > 0 ? travelled : 2 * run - travelled) + (index % CONVOY_SIZE) * CONVOY_GAP;
  let end = 1;
  while (distances[end]! < distance) end++;
  const from = points[end - 1]!;
  const [dx, dy] = [points[end]!.x - from.x, points[end]!.y - from.y];
  const [part, whole] = [distance - distances[end - 1]!, distances[end]! - distances[end - 1]!];
  return {
    kind: VEHICLE_KINDS[(convoy + (index % CONVOY_SIZE) * 2) % VEHICLE_KINDS.length]!,
    x: from.x + Math.floor((dx * part) / whole),
    y: from.y + Math.floor((dy * part) / whole),
    dx: dx * direction,
    dy: dy * direction,
  };
}
