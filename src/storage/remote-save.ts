import type { BackedUpRun } from "../protocol/api.ts";
import { DAY_MS } from "../protocol/days.ts";
import type { Hold } from "./outbox.ts";

/** A backup that holds something this device lacks. */
export interface Offer {
  backup: BackedUpRun;
  /** How this device's run in that mode compares. */
  local: "missing" | "older" | "different";
}

/** What the last pull found about one mode's unfinished run. */
export interface RemoteSave {
  offer?: Offer;
  /** What another device has done with this device's run. `score` is null if that ending went to no board. */
  news?: { runId: string; code: "movedOn" | "diverged" | "otherRun" | "finished"; score?: number | null };
}

export function isSaveConflict(hold: Hold | undefined): boolean {
  return hold?.code === "stale_save" || hold?.code === "save_conflict";
}

/** Under it, by mode: the last backup that the player turned down, with when. */
export const DECLINED_PREFIX = "declined/";
export const UNDO_DECLINE_MS = 7 * DAY_MS;

export interface DeclinedBackup {
  backup: BackedUpRun;
  atMs: number;
}
