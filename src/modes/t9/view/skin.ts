import type { Brush } from "../../../canvas/brush.ts";
import type { Sprite } from "../../../canvas/canvas.ts";
import type { Effects, Point } from "../../../canvas/effects.ts";
import type { Look, Surface } from "../../../canvas/scene.ts";
import type { T9Tuning } from "../../../core/t9/rules.ts";
import type { Stage } from "../../../core/t9/stage.ts";
import type { T9Event, T9State, Target } from "../../../core/t9/state.ts";
import type { WizardDress } from "../art/wizard.ts";
import type { Feedback } from "./feedback.ts";
import type { FieldMap } from "./field-map.ts";
import type { Label } from "./label-layout.ts";

/** What the shared view lends to a mode's own drawing. */
export interface Scaffold {
  surface: Surface;
  brush: Brush;
  look: Look;
  field: FieldMap;
  effects: Effects;
  labels: readonly Label[];
  /** Where a target's monster is drawn, or would be. */
  placeOf(target: Pick<Target, "id" | "x" | "y">): Point;
}

/** A mode's own drawing, for one size of screen. */
export interface Extras<State, Event> {
  /** Undefined for the world's own monster. */
  monsterOf(target: Target, frame: number): Sprite | undefined;
  /** At the start of each stage, when slow work holds up no play. */
  prepare(state: State): void;
  hear(event: Event, state: State): void;
  /** Over the monsters and under the words. Returns where the rest of the HUD's top strip may end. */
  draw(state: State, nowMs: number): number;
}

/** How one T9 mode differs from another to look at and to hear. */
export interface Skin<State extends T9State = T9State, Event = T9Event> {
  dress?: WizardDress;
  /** The world whose scenery, boss and tune a stage has. */
  worldOf(stage: Stage): number;
  /** The boss's health when the fight began. */
  fullHealth(state: State): number;
  /** How many sentences the boss speaks at once. */
  heads?(state: State): number;
  /** How many of the text's characters can be read. */
  legible?(state: State, target: Target): number;
  /** Undefined leaves an event to the shared sounds. */
  feedback?(event: Event, state: State): Feedback | undefined;
  extras?(scaffold: Scaffold): Extras<State, Event>;
}

export function plainSkin({ worlds }: T9Tuning): Skin {
  return { worldOf: ({ world }) => world, fullHealth: ({ stage }) => worlds[stage.world - 1]!.bossHealth };
}
