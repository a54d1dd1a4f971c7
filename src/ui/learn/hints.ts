import type { CampaignRules } from "../../core/campaign/rules.ts";
import { mastery } from "../../core/campaign/statistics/coach.ts";
import { addTallies, emptyTallies } from "../../core/campaign/statistics/over-time.ts";
import { reportRun } from "../../core/campaign/statistics/report.ts";
import type { RunRecord } from "../../core/engine/record.ts";
import { recentForm } from "../../storage/recent-form.ts";
import type { Store } from "../../storage/store.ts";

/** In a lesson, how strongly each letter's digit shows. In practice it fades as the letter is mastered. */
export async function hintsFor(
  store: Store,
  rules: CampaignRules,
  record: RunRecord,
): Promise<(() => number[]) | undefined> {
  if (record.mode === "tutorial") return () => emptyTallies().map(() => 1);
  if (record.mode !== "practice") return undefined;
  const earlier = await recentForm(store).then(({ letters }) => letters, emptyTallies);
  return () =>
    mastery(reportRun(rules, record).letters.map((letter, index) => addTallies(letter, earlier[index]!))).map(
      (mastered) => 1 - mastered,
    );
}
