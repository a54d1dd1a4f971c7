import type { Tune } from "../../../canvas/audio/music.ts";
import type { Scene } from "../../../canvas/scene.ts";
import type { T9Event, T9State } from "../../../core/t9/state.ts";
import type { Feedback } from "./feedback.ts";

/** What a view shows. It is read each frame and never changed. */
export interface Showing<State = T9State> {
  readonly state: State;
  readonly hidesWords: boolean;
  /** The score ahead of a ghost. */
  readonly lead: number | null;
  /** For each letter of the alphabet, how strongly its digit shows under it. */
  readonly hints: readonly number[] | null;
}

/** How a T9 game looks and sounds, in play and in a replay. */
export interface FieldView<Event = T9Event> extends Scene {
  /** Of the present stage. */
  readonly tune: Tune;
  /** Shows an event, and gives its sound. */
  hear(event: Event): Feedback | null;
  /** Forgets the effects under way, after a jump to another moment of the run. */
  cut(): void;
}

export type ViewMaker = (showing: Showing) => FieldView;
