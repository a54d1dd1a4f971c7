import { useState } from "preact/hooks";
import type { Ending } from "../../../app/ending.ts";
import { modeNamed } from "../../../core/modes.ts";
import { logged, messageOf, within } from "../../../platform/failures.ts";
import { t } from "../../../platform/messages.ts";
import type { Challenge } from "../../../protocol/challenges.ts";
import { Refusal } from "../../../protocol/errors.ts";
import { BOARD_CHANGING_PREFIXES, sendStatuses } from "../../../storage/deliveries.ts";
import { isPrivate } from "../../../storage/history.ts";
import { enqueue, rowKey } from "../../../storage/outbox.ts";
import { TryLater } from "../../../sync/try-later.ts";
import { useApp } from "../../../ui/context.ts";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { OWN_ADDRESS } from "../../history/use-run-link.ts";

interface ChallengeLink {
  link?: string;
  challenge?: Challenge;
  /** Why there is no link, or why it does not work yet. */
  note?: string;
  /** Set until the player has agreed to send a run of a kind that otherwise stays on the device. */
  allow?: () => void;
}

/** Sends the run to the server, which gives it a link. Without a connection the link is known all the same, and the run is queued. */
export function useChallengeLink({ run, isStored }: Ending): ChallengeLink {
  const { api, player, store } = useApp();
  const { runId, record } = run;
  const [isAllowed, setAllowed] = useState(!!modeNamed(record.mode).boards && !isPrivate(run));

  async function load(): Promise<Challenge | null> {
    if (!isAllowed) return null;
    // The player may pass the link on and leave before any answer comes.
    if (isStored)
      await within(store.change([], (_, write) => enqueue(write, "share", runId))).catch(
        logged("queue the shared run"),
      );
    const challenge = await api.call("POST /challenges", { runId, record }, player);
    await within(store.remove(rowKey("share", runId))).catch(logged("note that the run is shared"));
    return challenge;
  }
  const { value: challenge, failure } = useLoaded("link", load, {
    inputs: [isAllowed],
    watch: BOARD_CHANGING_PREFIXES,
    isQuiet: true,
  });
  const [status] = useLoaded("status", () => sendStatuses(store, [runId]), { isQuiet: true }).value ?? [];

  if (!isAllowed) return { allow: () => setAllowed(true) };
  if (challenge) return { link: challenge.link, challenge };
  const link = `${OWN_ADDRESS}/r/${runId}`;
  const isRanked = status?.state === "sent" && status.answer.status === "ranked" && !run.endingOf;
  if (isRanked && !(failure instanceof Refusal)) return { link };
  if (failure instanceof TryLater && isStored)
    return { link, note: t("You can pass the link on now. It works once this device has reached the server.") };
  return { note: failure ? messageOf(failure) : t("Making the link…") };
}
