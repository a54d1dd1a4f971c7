import { noise } from "../../../canvas/art/bitmap.ts";
import { LIVES } from "../../../core/ward/rules.ts";
import { nightSister } from "./figure.ts";
import { emptyDress, openDoor, patient, reachingArm, SHEET, whisperer } from "./haunts.ts";
import type { Perspective } from "./picture.ts";
import { LUNGING, posesOn, STRIDING, type Pose } from "./poses.ts";
import type { Setting } from "./scenery.ts";
import type { Place, Sculpture } from "./sculpture.ts";
import { LAST_PAGE, pageOf, stepsIn, type Tableau } from "./tableau.ts";

const DESK_DEPTH = 1.15;
const BLOODIED = { ...SHEET, stain: 0x500404 };

/** Someone in a tableau. Two parts of one name look the same, so one painting serves both. */
export interface Part {
  name: string;
  carve(view: Perspective, setting: Setting): Sculpture;
}

/** Where she is seen. The rules give her five steps on every page, but each page and each earlier step shortens the room. */
export function depthOf(tableau: Tableau, lost = tableau.lost): number {
  const page = pageOf(tableau);
  const gained = Math.min(10, stepsIn(tableau.steps.slice(0, -1))) * 0.04;
  const farthest = page === LAST_PAGE ? 3.3 - gained / 2 : 5.7 - page * 0.22 - gained;
  return farthest * (DESK_DEPTH / farthest) ** (lost / (LIVES - 1));
}

function sister(name: string, place: Place, pose: Pose, turn: 0 | 1 = 0): Part {
  return { name: JSON.stringify([name, place, turn]), carve: (view) => nightSister(view, place, pose, turn) };
}

function sisterIn(tableau: Tableau): Part {
  const { lost, turn, glimpse } = tableau;
  const page = pageOf(tableau);
  const scale = page % 2 ? -1 : 1;
  if (glimpse === "lunge") return sister(glimpse, { across: 0, depth: 0.9 }, LUNGING);
  if (glimpse === "setOff" || glimpse === "arriving") {
    const side = glimpse === "setOff" ? scale : -scale;
    const depth = Math.max(1.6, depthOf(tableau, lost + (glimpse === "setOff" ? 0.3 : 0.7)));
    return sister("stride", { across: side * 0.12, depth, scale: side }, STRIDING);
  }
  // Lightning shows her where she will be.
  const shown = glimpse === "crowd" ? Math.min(LIVES - 1, lost + 2) : lost;
  const depth = depthOf(tableau, shown);
  const across = (noise(page, shown) - 0.5) * 0.09 * (depth - DESK_DEPTH);
  return sister(
    `pose ${page} ${shown}`,
    { across, depth, scale },
    posesOn(page)[shown]!,
    glimpse === "crowd" ? 0 : turn,
  );
}

/** Beside the aisle, on the right if `number` is even. */
function bystander(number: number, depth: number, cloth = SHEET): Part {
  return {
    name: `bystander ${number} ${depth} ${cloth.stain}`,
    carve(view, { halfWidth }) {
      const aside = Math.min(halfWidth - 0.22, 0.45 + depth * 0.07 + noise(number, 6) * 0.3);
      return patient(
        view,
        { across: number % 2 ? -aside : aside, depth, scale: 0.84 + noise(number, 7) * 0.2 },
        number,
        cloth,
      );
    },
  };
}

/** Out of focus, as it goes by the desk. */
export const PASSER: Part = {
  name: "passer",
  carve: (view) => patient(view, { across: 0, depth: 1.5, up: -0.08, scale: 1.08 }, 9),
};

/** Each finished page leaves a patient standing: the nearer and the bloodier, the further she got on it. */
const witnesses = ({ steps }: Tableau): Part[] =>
  steps
    .slice(0, -1)
    .map((count, page) =>
      bystander(page, 6.6 - page * 0.3 - count * (1.05 - page * 0.07), count > 1 ? BLOODIED : SHEET),
    );

const numbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export function castOf(tableau: Tableau): Part[] {
  const { doors, glimpse, ending } = tableau;
  if (ending === "vacant") return [];
  if (ending === "win") return [{ name: "dress", carve: emptyDress }];
  if (ending === "gameover")
    return [
      ...witnesses(tableau),
      sister("keeper", { across: -0.2, depth: 3.1 }, posesOn(1)[0]!),
      { name: "typist", carve: (view) => patient(view, { across: 0.1, depth: 2.1, up: -0.38 }, 4, BLOODIED) },
    ];
  if (glimpse === "lunge") return [sisterIn(tableau)];
  const cast = witnesses(tableau);
  if (doors > 0) cast.push({ name: `door ${doors}`, carve: (view, setting) => openDoor(view, setting, doors > 1) });
  if (pageOf(tableau) === LAST_PAGE)
    cast.push(
      ...numbers(6).map((arm): Part => ({
        name: `arm ${arm}`,
        carve: (view, setting) => reachingArm(view, setting, arm),
      })),
    );
  if (glimpse === "crowd") cast.push(...numbers(8).map((number) => bystander(number + 10, 5.6 - number * 0.55)));
  cast.push(sisterIn(tableau));
  if (glimpse === "whisperer") cast.push({ name: glimpse, carve: whisperer });
  if (glimpse === "passer") cast.push(bystander(9, 1.7));
  return cast;
}
