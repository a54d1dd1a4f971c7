import type { HuntLanguage } from "../../../core/hunt/languages.ts";
import type { Mix, PlayedRound } from "../../../core/hunt/round.ts";
import type { Totals } from "../../../core/hunt/totals.ts";

export interface HuntOptions {
  /** Of the built-in words. Null to follow the device. Absent in older data, which is English. */
  language?: HuntLanguage | null;
  /** Null to follow the child's step. */
  level: number | null;
  /** The id of a family's own list, which then replaces the level. */
  listId: string | null;
  /** "mixed" if absent. */
  mix?: Mix;
  hasFullMap: boolean;
  /** 0 for no timer. */
  timerSeconds: number;
  /** Null to show it on the lowest step only. */
  showsCard: boolean | null;
  /** Otherwise the child sees stars. */
  showsPoints: boolean;
  floorsAtZero: boolean;
}

/** Of two copies, the one that was changed last holds. */
export interface Stamped {
  /** Absent in older data, which any change outdates. */
  changedAtMs?: number;
}

export interface Child extends Stamped {
  id: string;
  name: string;
  /** Which creature stands for the child, who may not read their name yet. */
  avatar: number;
  options: HuntOptions;
}

/** A child with totals and no rounds, as the oldest stores and exports hold one. */
export interface Profile extends Totals, Omit<Child, "options"> {
  options: Omit<HuntOptions, "hasFullMap" | "showsPoints">;
}

/** All that a child has played. */
export interface History {
  totals: Totals | undefined;
  rounds: PlayedRound[];
}

export interface WordList extends Stamped {
  id: string;
  name: string;
  words: string[];
  /** Set if the words may not leave the device to be spoken, as for a list that came in a link. */
  isPrivate?: boolean;
}

export const DECISION_KINDS = ["reset", "removal", "merge", "listDeletion"] as const;

/** A parent's reset, removal, merge or deletion. It changes no other record, and outlasts what it erases. */
export interface Decision {
  id: string;
  kind: (typeof DECISION_KINDS)[number];
  /** Ids: a child and those merged into them; the list; or, in a merge, who goes and then who stays. */
  subjects: string[];
  /** A reset erases the rounds up to this time. */
  atMs: number;
  isUndone: boolean;
  changedAtMs: number;
}

/** When this device erases what the decision with this id hides. No export carries it. */
export interface Deadline {
  id: string;
  atMs: number;
}

/** Whether a parent has let children, rounds and lists follow the account. It holds for all of its devices. */
export interface Sharing extends Stamped {
  isOn: boolean;
}

/** The same for everyone who shares the device, so that adding a player is no way round the gate. No export carries it. */
export interface DeviceOptions {
  opensHere?: boolean;
  isGateOff?: boolean;
  /** Keeps the gate up when no round is left. */
  hasChildPlayed?: boolean;
}
