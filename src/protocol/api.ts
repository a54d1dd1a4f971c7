import type { Controls, PackedRecord } from "../core/engine/record.ts";
import type { Outcome } from "../core/engine/ruleset.ts";

export const API_ROOT = "/api/v1";

/** Made on the device. Both are 32 hex digits. */
export interface Credentials {
  id: string;
  secret: string;
}

export interface Ticket {
  runId: string;
  seed: string;
  token: string;
}

/** A record and the proof of where its seed came from. */
export interface RunClaim {
  runId: string;
  /** A ticket's token. Without one the seed must be self-derived or a daily one. */
  ticket?: string;
  /** The device that started the run, if another one of the same account sends it. */
  startedBy?: string;
  record: PackedRecord;
}

export interface SubmitRequest extends RunClaim {
  player: Credentials;
  name?: string;
  /** The shared run that this one was played against. It then goes to that challenge, and to no public board. */
  challenge?: string;
}

export interface SubmitAnswer {
  runId: string;
  status: "ranked" | "held" | "unranked";
  score: number;
  outcome: Outcome;
  wave: number;
  selfSeeded: boolean;
  /** The place of the player's best run on the board for all controls. Only a ranked run has one. */
  rank?: number;
  best?: number;
  /** Why the run has no rank. */
  note?: string;
  /** Only for a run that more than one device has finished. */
  counted?: CountedEnding;
}

/** Of a run's several endings, the one that the boards take. */
export interface CountedEnding {
  /** Whether it is the ending that was sent or asked about. */
  isThis: boolean;
  score: number;
  recordHash: string;
}

export interface StandingsRequest {
  /** Without `recordHash`, the ending meant is the one this device sent, or else the one that counts. */
  runs: { runId: string; recordHash?: string }[];
}

export interface RunStanding {
  runId: string;
  /** `superseded`: another ending counts. `unknown`: never sent, deleted, or not the caller's. */
  status: "ranked" | "held" | "unranked" | "removed" | "banned" | "superseded" | "unknown";
  score?: number;
  rank?: number;
  best?: number;
  /** Why the run has no rank. */
  note?: string;
  counted?: CountedEnding;
}

export interface StandingsAnswer {
  /** In the order asked. */
  standings: RunStanding[];
}

export type NameStatus = "pending" | "approved" | "denied";

export interface Profile {
  name: string | null;
  nameStatus: NameStatus | null;
  /** What the boards show now. */
  shownAs: string;
  username: string | null;
  /** Never reused, even if the username is. */
  accountId: string | null;
  hasRecoveryCode: boolean;
  /** Changes with the code, so that a device can tell whether the one that it shows still works. */
  recoveryCodeId: string | null;
  /** The server's. A restore changes it. */
  epoch: string;
  /** A guest whose device has been signed out of an account that still exists. */
  isSignedOut: boolean;
  isBanned: boolean;
  /** The server keeps nothing of this device, so `shownAs` is only an example. */
  isUnregistered?: true;
}

export interface SaveRequest extends RunClaim {
  /** The player has chosen this run over a stored one that differs. */
  replace?: boolean;
}

export interface BackedUpRun extends RunClaim {
  startedBy: string;
  score: number;
  wave: number;
  savedAt: string;
}

/** How a device's unfinished run compares with what the server knows. */
export type SaveCheck =
  /** `current`: the backup is this run, and has nothing that the device lacks. */
  | { state: "none" | "current" }
  /** `movedOn`: played further. `diverged`: played differently. `otherRun`: the backup is of another run. */
  | { state: "movedOn" | "diverged" | "otherRun"; save: BackedUpRun }
  /** `score` is null if no ending was sent to a board. */
  | { state: "finished"; score: number | null };

/** With the fields of a `Contest`, in a mode that has them. */
export interface BoardQuery {
  mode?: string;
  season?: number;
  day?: string;
  controls?: Controls | "all";
  offset?: number;
  limit?: number;
  /** A device id: marks that player's row and adds `you`. */
  player?: string;
  /** A device id: as `player`, and centres the page on that row. */
  around?: string;
}

export interface BoardEntry {
  rank: number;
  name: string;
  score: number;
  won: boolean;
  wave: number;
  controls: Controls;
  selfSeeded: boolean;
  runId: string;
  isYou: boolean;
  /** On a club's board that joins several: which one the run is on, as in `{ language: "es" }`. */
  contest?: Record<string, string>;
}

export interface BoardPage {
  mode: string;
  season: number;
  day: string | null;
  controls: Controls | "all";
  total: number;
  offset: number;
  entries: BoardEntry[];
  you: { rank: number; score: number } | null;
}

export interface PublicRun {
  runId: string;
  name: string;
  score: number;
  record: PackedRecord;
}

export interface HostInfo {
  /** How to reach whoever runs the server. */
  contact: string | null;
  /** Whether /api/tts is on. */
  hasVoice: boolean;
}
