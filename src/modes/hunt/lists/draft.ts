import type { Source } from "./readings.ts";

export const MAX_LIST_NAME = 16;

/** A list under review: what was brought, and what the user has decided. It is stored, so a reload loses neither. */
export interface Draft {
  source: Source;
  suggestedName: string;
  /** Which reading was chosen, where there are several. */
  reading?: number;
  /** The pieces that were moved across. */
  moved?: number[];
  isPrivate?: boolean;
}
