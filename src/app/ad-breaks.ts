import { preloadAd, showAd } from "../platform/ads.ts";
import { logged, within } from "../platform/failures.ts";
import type { Store } from "../storage/store.ts";

/** Stored, since a phone often closes the app between two runs. */
const LOSSES_KEY = "lossesSinceAd";

interface Losses {
  count: number;
  /** The last one counted. Its result can be left twice, after a reload. */
  runId?: string;
}

async function lossesSinceAd(store: Store): Promise<Losses> {
  return (await within(store.get<Losses>(LOSSES_KEY)).catch(logged("count losses since an ad"))) ?? { count: 0 };
}

/** As a run opens: fetches the ad that its loss would show. */
export async function prepareAd(store: Store): Promise<void> {
  if ((await lossesSinceAd(store)).count + 1 >= __ADS_EVERY__) preloadAd();
}

/** Counts a loss. Resolves when the ad is over, if one was due. */
export async function breakAfterLoss(store: Store, runId: string): Promise<void> {
  const losses = await lossesSinceAd(store);
  if (losses.runId === runId) return;
  const isDue = losses.count + 1 >= __ADS_EVERY__;
  const counting = store.put(LOSSES_KEY, { count: isDue ? 0 : losses.count + 1, runId } satisfies Losses);
  // A count that could not be set back would bring an ad after every loss.
  const isCounted = await within(counting).then(() => true, logged("count the loss"));
  if (isDue && isCounted) await showAd();
}
