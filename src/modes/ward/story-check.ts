import * as v from "valibot";
import type { Story } from "../../core/ward/story.ts";
import { logged } from "../../platform/failures.ts";
import { TryLater } from "../../sync/try-later.ts";

const STORY: v.GenericSchema<Story> = v.object({
  id: v.string(),
  title: v.string(),
  patientName: v.string(),
  patientNumber: v.number(),
  introduction: v.string(),
  chapters: v.pipe(v.array(v.string()), v.nonEmpty()),
});

/** A damaged story counts as the server's fault, and is never stored. A newer server may add fields. */
export function checkedStory(answer: Story): Story {
  const issue = v.safeParse(STORY, answer, { abortEarly: true }).issues?.[0];
  if (!issue) return answer;
  logged("use the server's story")(v.getDotPath(issue) ?? issue.message);
  throw new TryLater("fault");
}
