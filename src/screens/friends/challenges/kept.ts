import type { App } from "../../../app/app.ts";
import { Gone } from "../../../app/route.ts";
import { logged, within } from "../../../platform/failures.ts";
import type { Challenge } from "../../../protocol/challenges.ts";
import { findRunId } from "../../../protocol/codes.ts";
import { Refusal } from "../../../protocol/errors.ts";
import { CHALLENGE_PREFIX } from "../../../storage/keys.ts";
import { noteAnswersSeen } from "../../../storage/last-answer.ts";
import { needing } from "../../../sync/try-later.ts";
import { t } from "../../../platform/messages.ts";

const KEPT = 20;

type KeptChallenge = Challenge & { openedAt: number };

/** Those that have been opened on this device, the latest first. */
export async function keptChallenges({ store }: App): Promise<Challenge[]> {
  return (await store.values<KeptChallenge>(CHALLENGE_PREFIX)).sort((a, b) => b.openedAt - a.openedAt);
}

async function keep(app: App, challenge: Challenge): Promise<void> {
  // Without its board, which goes stale and names other people.
  await app.store.put(CHALLENGE_PREFIX + challenge.id, { ...challenge, entries: [], total: 0, openedAt: Date.now() });
  for (const { id } of (await keptChallenges(app)).slice(KEPT)) await app.store.remove(CHALLENGE_PREFIX + id);
}

/** Keeps it for play without a connection, and forgets one that the server no longer has. */
export async function fetchChallenge(app: App, id: string, offline: string): Promise<Challenge> {
  try {
    const challenge = await needing(offline, app.api.call("GET /challenges/:id", { id }, app.player));
    await within(keep(app, challenge)).catch(logged("keep the challenge"));
    await within(noteAnswersSeen(app.store, id)).catch(logged("note that the answers were seen"));
    return challenge;
  } catch (error) {
    if (error instanceof Refusal && error.code === "not_found")
      await within(app.store.remove(CHALLENGE_PREFIX + id)).catch(logged("forget the challenge"));
    throw error;
  }
}

/** The server's, or the kept one if the server does not answer at once. */
export async function openChallenge(app: App, linked = ""): Promise<Challenge> {
  const id = findRunId(linked);
  if (!id) throw new Gone(t("That link is cut short or damaged. Ask for it again."));
  const fetching = fetchChallenge(app, id, t("A challenge needs a connection the first time that it is opened."));
  const [kept] = await Promise.all([
    within(app.store.get<Challenge>(CHALLENGE_PREFIX + id)).catch(logged("read the kept challenge")),
    within(fetching).catch(logged("fetch the challenge at once")),
  ]);
  if (!kept) return fetching;
  return within(fetching, 0).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    return kept;
  });
}
