import { LIMITS } from "../protocol/limits.ts";
import { noteProfile } from "../storage/account.ts";
import { addTickets, countTickets } from "../storage/player.ts";
import { pullSaves } from "./backups.ts";
import { refusalOf, type SyncContext } from "./context.ts";
import { queueEverything } from "./queue-everything.ts";
import type { PullStep, SyncServices } from "./send-all.ts";

async function pullProfile({ store, api, caller }: SyncContext): Promise<void> {
  await noteProfile(store, await api.call("GET /me", {}, caller));
}

export async function refillTickets({ store, api, caller }: SyncContext): Promise<void> {
  const count = LIMITS.ticketsPerRequest - (await countTickets(store, caller.id));
  if (count > 0)
    await refusalOf(
      api.call("POST /start", { count }, caller).then(({ tickets }) => addTickets(store, caller.id, tickets)),
    );
}

/** All that a device asks the server about one person, in order. */
export function pullSteps(services: SyncServices): PullStep[] {
  // A guest never downloads this code.
  const forAccount =
    (name: "pullHistory" | "pullSynced"): PullStep =>
    async (context) =>
      !!context.account.accountId && (await import("./account-pull.ts"))[name](context, services);
  return [
    pullProfile,
    (context) => queueEverything(context, services),
    refillTickets,
    pullSaves,
    forAccount("pullHistory"),
    forAccount("pullSynced"),
  ];
}
