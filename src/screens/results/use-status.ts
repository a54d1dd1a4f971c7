import { useLayoutEffect } from "preact/hooks";
import type { Ending } from "../../app/ending.ts";
import { logged } from "../../platform/failures.ts";
import { markRefusalSeen, sendStatuses, STATUS_PREFIXES, type SendStatus } from "../../storage/deliveries.ts";
import { useApp } from "../../ui/context.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

/** What has become of a run that was meant for a board, kept up to date. */
export function useStatus({ run, isForBoard, directAnswer }: Ending): SendStatus | undefined {
  const { store } = useApp();
  const load = async (): Promise<SendStatus | undefined> => {
    if (!isForBoard) return undefined;
    const answer = await directAnswer;
    if (answer) return { state: "sent", answer };
    const stored = await sendStatuses(store, [run.runId]).catch(logged("read the run's status"));
    return stored?.[0] ?? { state: "waiting" };
  };
  return useLoaded("status", load, { watch: STATUS_PREFIXES }).value;
}

/** For a screen that shows a refusal's reason. Until one has, the menu tells of it. */
export function useRefusalSeen(runId: string, status: SendStatus | undefined): void {
  const { store } = useApp();
  useLayoutEffect(() => {
    if (status?.state !== "refused") return;
    markRefusalSeen(store, runId).catch(logged("note that the refusal was shown"));
  }, [status?.state]);
}
