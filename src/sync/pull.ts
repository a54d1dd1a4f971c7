import { utcDay } from "../protocol/days.ts";
import { LIMITS } from "../protocol/limits.ts";
import { noteProfile, type SyncNotice } from "../storage/account.ts";
import { NOTICE_KEY } from "../storage/keys.ts";
import { noteLastAnswer } from "../storage/last-answer.ts";
import { addTickets, countTickets } from "../storage/player.ts";
import { ifReadable } from "../storage/store.ts";
import { pullSaves } from "./backups.ts";
import { refusalOf, type SyncContext } from "./context.ts";
import { queueEverything } from "./queue-everything.ts";
import type { PullStep, SyncServices } from "./send-all.ts";

/** The day on which a teacher was last told that a class will be erased. They are told once a day. */
const ERASURE_NOTICE_KEY = "erasureNotice";

async function pullProfile({ store, api, caller }: SyncContext): Promise<void> {
  const profile = await api.call("GET /me", {}, caller);
  await noteProfile(store, profile);
  await noteLastAnswer(store, profile.lastAnswer);
  const { classErasure: erasure } = profile;
  if (!erasure) return;
  await store.change([ERASURE_NOTICE_KEY], ([last], write) => {
    const day = utcDay(Date.now());
    if (ifReadable<{ day: string }>(last)?.day === day) return;
    write.put(ERASURE_NOTICE_KEY, { day });
    write.put(NOTICE_KEY, { code: "classErasure", erasure } satisfies SyncNotice);
  });
}

export async function refillTickets({ store, api, caller }: SyncContext): Promise<void> {
  const count = LIMITS.ticketsPerRequest - (await countTickets(store, caller.id));
  if (count > 0)
    await refusalOf(
      api.call("POST /start", { count }, caller).then(({ tickets }) => addTickets(store, caller.id, tickets)),
    );
}

/** Finds out whether a restore has lost any of a person's work, and queues it again. */
export const resendSteps = (services: SyncServices): PullStep[] => [
  pullProfile,
  (context) => queueEverything(context, services),
];

/** All that a device asks the server about one person, in order. */
export function pullSteps(services: SyncServices): PullStep[] {
  // A guest never downloads this code.
  const forAccount =
    (name: "pullHistory" | "pullSynced"): PullStep =>
    async (context) =>
      !!context.account.accountId && (await import("./account-pull.ts"))[name](context, services);
  return [...resendSteps(services), refillTickets, pullSaves, forAccount("pullHistory"), forAccount("pullSynced")];
}
