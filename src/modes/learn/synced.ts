import * as v from "valibot";
import { phrase } from "../../core/languages/phrase.ts";
import type { SyncedKind } from "../../storage/synced.ts";
import { CHOICES, type Choice } from "./choices.ts";

export const choiceSchema = v.object({
  value: v.string(),
  changedAtMs: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

export const SYNCED_KINDS: SyncedKind[] = [
  {
    ...CHOICES,
    title: phrase("Course options"),
    schema: choiceSchema,
    revisionOf: ({ changedAtMs }: Choice) => changedAtMs,
  },
];
