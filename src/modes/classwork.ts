import type { App } from "../app/app.ts";
import type { Choices, Route } from "../app/route.ts";
import type { ClassList, PupilWork } from "../protocol/classes.ts";

/** A piece of work, as a mode is asked to start it. */
export interface Task extends PupilWork {
  /** In the kinds that take one. */
  list?: ClassList;
  /** Those of its words that are not done. */
  wordsLeft(): string[];
}

/** A kind of work that a teacher can set. */
export interface WorkKind {
  /** As in "Read: Week 3". */
  title(task: Task): string;
  /** A grid of 10×10, as an emblem's is, for a pupil who cannot read the title. */
  icon: string;
  start(app: App, task: Task): Promise<void> | void;
}

/** What a mode offers a pupil. It exports this as `CLASSWORK` from a file called classwork.ts. */
export interface Classwork {
  /** Its entry's. */
  id: string;
  /** On the pupil's home, while the teacher allows the game. Its `art` is 112×48. */
  tile: { title: string; art: string; route: Route };
  isAlwaysOffered?: boolean;
  kinds?: Partial<Record<PupilWork["kind"], WorkKind>>;
  /** In a mode that records no runs: where its rounds are stored. */
  roundsPrefix?: string;
  /** Whether a pupil may open one of its routes. Without this they may while its tile is offered or its work is set. */
  opens?(route: Route & Choices, state: { isOffered: boolean; kindsSet: PupilWork["kind"][] }): boolean;
}
