import type { Ending } from "../../app/ending.ts";
import { modeNamed } from "../../core/modes.ts";
import { t } from "../../platform/messages.ts";
import { qualifiesForBoard } from "../../core/engine/mode.ts";
import { messageOf } from "../../platform/failures.ts";
import type { Challenge } from "../../protocol/challenges.ts";
import { Refusal } from "../../protocol/errors.ts";
import { sendStatuses, STATUS_PREFIXES, type SendStatus } from "../../storage/deliveries.ts";
import { TryLater } from "../../sync/try-later.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { BOARD_CHANGING_PREFIXES } from "../../storage/deliveries.ts";
import { useApp } from "../../ui/context.ts";

export const OWN_ADDRESS = __API_URL__ || location.origin;

interface RunLink {
  link?: string;
  whyNone?: string;
}

function whyUnlinked(status: SendStatus | undefined): string {
  if (status?.state === "waiting")
    return t("The link to this run needs a connection. It comes once the run has been sent.");
  return t("This run is not on a board, so it has no link of its own.");
}

/** The link of a run that a board has ranked: the server's word, or without a connection what this device last heard of the run. */
export function useRunLink({ run, summary }: Ending): RunLink {
  const { api, player, store } = useApp();
  const id = run.endingOf ?? run.runId;
  const mayBeRanked = !summary.isRace && qualifiesForBoard(modeNamed(summary.mode), summary);
  const fetchLink = async (): Promise<Challenge | null> =>
    mayBeRanked ? api.call("GET /challenges/:id", { id }, player) : null;
  const { value: challenge, failure } = useLoaded("link", fetchLink, { watch: BOARD_CHANGING_PREFIXES, isQuiet: true });
  const [status] = useLoaded("status", () => sendStatuses(store, [run.runId]), { watch: STATUS_PREFIXES }).value ?? [];
  // Another device's ending may be the one that counts.
  if (challenge?.isRanked && challenge.sender.score === summary.score) return { link: challenge.link };
  const wasRanked = status?.state === "sent" && status.answer.status === "ranked";
  const isUnanswered = challenge === undefined && !(failure instanceof Refusal);
  if (isUnanswered && wasRanked) return { link: `${OWN_ADDRESS}/r/${id}` };
  if (failure instanceof TryLater && failure.reason === "fault" && !status) return { whyNone: messageOf(failure) };
  if (isUnanswered && !status)
    return { whyNone: failure ? t("The link to this run needs a connection.") : t("Loading…") };
  return { whyNone: whyUnlinked(status) };
}
