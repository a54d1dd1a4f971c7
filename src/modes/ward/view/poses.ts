import type { Expression } from "./face.ts";
import type { Point } from "./sculpture.ts";
import { LAST_PAGE } from "./tableau.ts";

// The night sister is two and a half paces tall, and her fingers hang below her knees. Angles run clockwise from up.

export interface Arm {
  elbow: Point;
  wrist: Point;
  /** Where the fingers point. */
  heading: number;
  /** The angle between one finger and the next. */
  spread: number;
  /** How far each knuckle turns. */
  curl: number;
}

export interface Pose extends Expression {
  waist: Point;
  shoulders: [left: Point, right: Point];
  head: Point;
  /** Her head's angle, and the one that it is found at after the lamp has guttered. */
  tilts: [first: number, second: number];
  arms: [left: Arm, right: Arm];
  /** How far her hem is off the floor. */
  lift?: number;
}

const DOWN = Math.PI;
const arm = (elbow: Point, wrist: Point, heading: number, spread = 0.1, curl = 0.1): Arm => ({
  elbow,
  wrist,
  heading,
  spread,
  curl,
});

const WAITING: Pose = {
  waist: [0, 146, 0],
  shoulders: [
    [-17, 198, 0],
    [18, 190, 0],
  ],
  head: [9, 226, 8],
  tilts: [0.38, 1.25],
  arms: [arm([-27, 138, 0], [-31, 78, 6], DOWN, 0.1, -0.12), arm([27, 128, 0], [33, 66, 6], DOWN)],
  gape: 0,
  smile: 0,
};
const HANGING: Pose = {
  waist: [2, 162, 0],
  shoulders: [
    [-15, 210, 0],
    [17, 214, 0],
  ],
  head: [-25, 228, 10],
  tilts: [-1.6, -0.7],
  arms: [arm([-27, 150, 0], [-28, 88, 4], DOWN, 0.07, -0.05), arm([29, 154, 0], [31, 92, 4], DOWN, 0.07, 0.05)],
  gape: 3,
  smile: 0,
  lift: 46,
};
const FEELING_THE_WALL: Pose = {
  waist: [-4, 142, 0],
  shoulders: [
    [-8, 196, 6],
    [25, 186, 6],
  ],
  head: [26, 212, 22],
  tilts: [0.85, -0.15],
  arms: [arm([-52, 168, 14], [-88, 196, 34], -0.5, 0.28, 0.15), arm([36, 126, 8], [34, 64, 16], DOWN, 0.14, 0.2)],
  gape: 0,
  smile: 0.35,
};
const BECKONING: Pose = {
  waist: [4, 144, 0],
  shoulders: [
    [-24, 190, 6],
    [10, 200, 6],
  ],
  head: [-20, 220, 20],
  tilts: [-0.55, -1.5],
  arms: [
    arm([-48, 134, 10], [-74, 92, 40], DOWN + 0.6, 0.24, -0.1),
    arm([42, 142, 10], [70, 98, 40], DOWN - 0.6, 0.24, 0.1),
  ],
  gape: 0,
  smile: 0.8,
};
const BENT_DOUBLE: Pose = {
  waist: [-14, 140, -10],
  shoulders: [
    [4, 192, 14],
    [32, 166, 20],
  ],
  head: [46, 178, 44],
  tilts: [1.5, 2.2],
  arms: [
    arm([-34, 150, 30], [-42, 96, 60], DOWN + 0.1, 0.22, -0.25),
    arm([44, 108, 26], [46, 52, 40], DOWN, 0.16, 0.15),
  ],
  gape: 0,
  smile: 0.7,
};
const CRAWLING: Pose = {
  waist: [8, 128, -50],
  shoulders: [
    [-20, 122, 10],
    [20, 116, 10],
  ],
  head: [-4, 88, 44],
  tilts: [2.75, 3.6],
  arms: [
    arm([-64, 156, 10], [-74, 52, 24], DOWN + 0.15, 0.3, -0.1),
    arm([68, 142, 10], [62, 48, 30], DOWN - 0.2, 0.3, 0.1),
  ],
  gape: 4,
  smile: 0.5,
};
const STOOPING: Pose = {
  waist: [10, 128, -30],
  shoulders: [
    [-16, 180, 0],
    [26, 186, 0],
  ],
  head: [-2, 166, 36],
  tilts: [-0.3, -1],
  arms: [arm([-46, 140, 14], [-44, 122, 66], DOWN + 0.25, 0.26, -0.2), arm([46, 134, 0], [44, 78, 14], DOWN)],
  gape: 0,
  smile: 1,
};
const SPREADING: Pose = {
  waist: [-6, 124, -30],
  shoulders: [
    [-24, 180, 0],
    [20, 174, 0],
  ],
  head: [4, 156, 40],
  tilts: [0.7, 0.05],
  arms: [
    arm([-66, 176, 10], [-54, 150, 60], DOWN - 0.35, 0.3, -0.2),
    arm([62, 168, 10], [56, 140, 60], DOWN + 0.4, 0.3, 0.2),
  ],
  gape: 6,
  smile: 0.4,
};
const AT_THE_DESK: Pose = {
  waist: [14, 110, -60],
  shoulders: [
    [-18, 152, -14],
    [30, 146, -14],
  ],
  head: [2, 133, 28],
  tilts: [0.32, -0.2],
  arms: [arm([-52, 116, -10], [-24, 96, 26], 0.1, 0.16, -0.3), arm([58, 104, -10], [28, 92, 26], -0.2, 0.2, 0.25)],
  gape: 1,
  smile: 1,
};

const LEANING: Pose = {
  waist: [8, 146, 0],
  shoulders: [
    [26, 204, 0],
    [52, 178, 0],
  ],
  head: [66, 212, 10],
  tilts: [1.35, 0.3],
  arms: [arm([-4, 150, 0], [-22, 92, 6], DOWN + 0.2, 0.14, -0.15), arm([56, 116, 0], [56, 54, 6], DOWN)],
  gape: 0,
  smile: 0.5,
};
const FILLING_THE_ROOM: Pose = {
  waist: [0, 148, -6],
  shoulders: [
    [-21, 200, 4],
    [21, 202, 4],
  ],
  head: [0, 196, 34],
  tilts: [0.1, 2.9],
  arms: [
    arm([-70, 226, 14], [-104, 186, 50], DOWN + 0.5, 0.3, -0.2),
    arm([72, 222, 14], [102, 178, 50], DOWN - 0.5, 0.3, 0.2),
  ],
  gape: 8,
  smile: 0.6,
  lift: 40,
};
const GAPING: Pose = { ...AT_THE_DESK, tilts: [0.9, 0.35], gape: 5, smile: 0.6 };

/** Her pose for each life that is lost on this page. */
export function posesOn(page: number): Pose[] {
  if (page === LAST_PAGE) return [FILLING_THE_ROOM, CRAWLING, BENT_DOUBLE, SPREADING, GAPING];
  const first = [WAITING, LEANING, FEELING_THE_WALL, HANGING, BENT_DOUBLE, HANGING, BECKONING][page]!;
  if (page < 3) return [first, page === 2 ? BECKONING : FEELING_THE_WALL, BENT_DOUBLE, STOOPING, AT_THE_DESK];
  return [first, page === 6 ? LEANING : BECKONING, CRAWLING, SPREADING, page % 2 ? GAPING : AT_THE_DESK];
}

/** Seen only against the far light, while the lamp is out. */
export const STRIDING: Pose = {
  waist: [14, 132, -20],
  shoulders: [
    [-30, 168, 20],
    [8, 184, 14],
  ],
  head: [-26, 190, 44],
  tilts: [-1.1, -1.1],
  arms: [
    arm([-72, 130, 26], [-58, 66, 50], DOWN - 0.2, 0.3, -0.3),
    arm([56, 204, 10], [84, 160, 30], DOWN - 0.4, 0.3, 0.3),
  ],
  gape: 5,
  smile: 0,
};

export const LUNGING: Pose = {
  ...AT_THE_DESK,
  head: [0, 132, 28],
  tilts: [-0.22, -0.22],
  arms: [arm([-54, 124, -4], [-30, 104, 30], 0.1, 0.3, 0.2), arm([58, 120, -4], [31, 102, 30], -0.1, 0.3, -0.2)],
  gape: 10,
  smile: 0.35,
};
