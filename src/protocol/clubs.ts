import type { Form } from "../core/engine/highlights.ts";
import type { Controls } from "../core/engine/record.ts";

export interface ClubListing {
  id: string;
  name: string;
  memberCount: number;
  isOwner: boolean;
}

/** What a code leads to, before joining. */
export interface Invitation {
  name: string;
  memberCount: number;
  /** Only for somebody who is in the club already. */
  id?: string;
}

export interface Member {
  /** Means something only within this club. */
  memberId: string;
  name: string;
  isYou: boolean;
}

export interface Club extends ClubListing {
  /** In the order of joining. */
  members: (Member & { isOwner: boolean })[];
  /** For the owner alone. */
  code?: string;
  link?: string;
}

/** Since Monday in UTC; the last 30 days; ever. */
export const PERIODS = ["week", "month", "all"] as const;
export type Period = (typeof PERIODS)[number];

/** On a club's board, in place of a field's value such as a language: the boards of all its values as one. */
export const EVERY_CHOICE = "all";

export interface ClubTable {
  period: Period;
  /** By name. Only runs that a leaderboard has taken are counted. */
  members: (Member & Form & { runs: number; lastDay: string | null; isOnKeyboard: boolean })[];
}

export interface Improvements {
  /** `gain` is a share: 0.25 is a quarter faster. */
  entries: (Member & {
    rank: number;
    controls: Controls;
    gain: number;
    pace: number;
    paceBefore: number;
    wordsPerMinute: number;
    wordsPerMinuteBefore: number;
  })[];
}
