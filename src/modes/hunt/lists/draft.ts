import type { Source } from "../../../ui/lists/readings.ts";
import type { Decisions } from "../../../ui/lists/Review.tsx";

export const MAX_LIST_NAME = 16;

/** A list under review: what was brought, and what the user has decided. It is stored, so a reload loses neither. */
export interface Draft extends Decisions {
  source: Source;
  suggestedName: string;
  isPrivate?: boolean;
}
