import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { PRESS_KINDS, type Typist } from "../../src/core/engine/typist.ts";

const typist = z.object({
  wpm: z.number().positive(),
  presses: z
    .array(z.tuple([z.number().min(0).max(60_000), z.enum(PRESS_KINDS)]))
    .refine((presses) => presses.some(([gapMs]) => gapMs >= 1), "needs a press that takes time"),
});

/** A line for each person, as `{ "wpm": 49, "presses": [[gapMs, kind], …] }`. */
export function readTypists(path: string): Typist[] {
  const typists = readFileSync(path, "utf8")
    .split("\n")
    .flatMap((line, index) => {
      if (line.trim() === "") return [];
      try {
        return typist.parse(JSON.parse(line));
      } catch (error) {
        const [issue] = error instanceof z.ZodError ? error.issues : [];
        const cause = issue ? `${issue.path.join(".")}: ${issue.message}` : "it is not JSON";
        throw new Error(`Line ${index + 1} of ${path} is not a typist (${cause}).`, { cause: error });
      }
    });
  if (typists.length === 0) throw new Error(`${path} holds no typist.`);
  return typists;
}

/** 200 people of the 136M Keystrokes study, slowest first. Their data is not ours to ship. */
export function studyTypists(): Typist[] {
  const { SHARED_DATA } = process.env;
  if (!SHARED_DATA) throw new Error("Set SHARED_DATA to a folder that holds typists/typists.jsonl.");
  return readTypists(join(SHARED_DATA, "typists", "typists.jsonl")).sort((a, b) => a.wpm - b.wpm);
}
