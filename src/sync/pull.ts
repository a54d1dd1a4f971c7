import { noteProfile } from "../storage/account.ts";
import { pullSaves } from "./backups.ts";
import type { SyncContext } from "./context.ts";
import { queueEverything } from "./queue-everything.ts";
import type { PullStep, SyncServices } from "./send-all.ts";
import { refillTickets } from "./tickets.ts";

async function pullProfile({ store, api, caller }: SyncContext): Promise<void> {
  await noteProfile(store, await api.call("GET /me", {}, caller));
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
