export const MODERATION_ACTIONS = ["approveName", "denyName", "releaseRun", "removeRun", "banPlayer"] as const;
export type ModerationAction = (typeof MODERATION_ACTIONS)[number];

export interface WaitingName {
  name: string;
  isFlagged: boolean;
  playerId: string;
}

export interface RunUnderReview {
  runId: string;
  playerId: string;
  name: string | null;
  mode: string;
  score: number;
  status: string;
  reasons: string[];
}

export interface Decision {
  id: string;
  action: ModerationAction;
  /** The name, run id or player id. */
  subject: string;
  decidedAt: string;
  undoneAt: string | null;
}

export interface ModerationQueue {
  names: WaitingName[];
  heldRuns: RunUnderReview[];
  topRuns: RunUnderReview[];
  decisions: Decision[];
}
