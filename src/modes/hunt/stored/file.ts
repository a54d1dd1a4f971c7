import * as v from "valibot";
import { RecordError } from "../../../core/engine/record.ts";
import { childSchema, decisionSchema, listSchema, profileSchema, roundSchema } from "./schemas.ts";
import { phrase } from "../../../core/languages/phrase.ts";

export const PART_VERSION = 3;

const versioned = v.object({ version: v.optional(v.number()) });

/** Word Hunt's part of an export. The oldest has only `profiles` and `lists`, and version 2 no `decisions`. */
const huntExport = v.object({
  ...versioned.entries,
  profiles: v.array(profileSchema),
  lists: v.array(listSchema),
  children: v.optional(v.array(v.object({ ...childSchema.entries, rounds: v.array(roundSchema) }))),
  decisions: v.optional(v.array(decisionSchema)),
});

export type HuntExport = v.InferOutput<typeof huntExport>;

/** Throws a `RecordError` if the part is damaged or too new. */
export function checkHuntExport(part: unknown): HuntExport {
  if (v.is(versioned, part) && (part.version ?? 0) > PART_VERSION)
    throw new RecordError(
      "newer_format",
      phrase("The file's Word Hunt progress is from a newer version. Update, then import it."),
    );
  const { success, output } = v.safeParse(huntExport, part, { abortEarly: true });
  if (success) return output;
  throw new RecordError("bad_record", phrase("The file's Word Hunt progress is damaged, so nothing was imported."));
}
