import type { Tune } from "../../../canvas/audio/music.ts";
import type { Season } from "../../../core/quest/game.ts";
import type { Breed, WorldId } from "../../../core/quest/ids.ts";
import type { QuestEvent, QuestState } from "../../../core/quest/state.ts";
import type { Feedback } from "../../t9/view/feedback.ts";
import type { Monster } from "../art/parts.ts";
import type { WorldArt } from "../art/wood.ts";
import type { Actors } from "./actors.ts";
import type { Painter } from "./painter.ts";
import type { Sentences } from "./sentences.ts";
import type { Wizard } from "./wizard.ts";

/** What the view lends to each part of the field. */
export interface Stagecraft {
  season: Season;
  painter: Painter;
  actors: Actors;
  wizard: Wizard;
  sentences: Sentences;
}

/** A part of the field that is drawn by art fetched later. */
export interface FieldPart {
  /** At the start of each stage, when slow work holds up no play. */
  prepare(state: QuestState): void;
  hear(event: QuestEvent, state: QuestState): void;
  /** Between the backdrop and the monsters. */
  drawBehind?(state: QuestState): void;
  /** Between the monsters and the words. */
  drawOver?(state: QuestState): void;
}

/** Spells and strange enemies, which a run needs within its first minute. */
export interface MagicArt {
  parts(craft: Stagecraft): FieldPart[];
  /** Undefined for a plain enemy. */
  monsterOf(breed: Breed, isHeir: boolean): Monster | undefined;
  /** Undefined leaves an event to the shared sounds. */
  feedback(event: QuestEvent, state: QuestState, death?: Monster["death"]): Feedback | null | undefined;
}

/** The later worlds, their hazards and every boss. */
export interface RoadArt {
  parts(craft: Stagecraft): FieldPart[];
  worlds: Record<WorldId, WorldArt>;
  bossTune(world: WorldId): Tune;
}
