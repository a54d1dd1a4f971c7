import { LIMITS } from "../protocol/limits.ts";
import { addTickets, countTickets } from "../storage/player.ts";
import { refusalOf, type SyncContext } from "./context.ts";

export async function refillTickets({ store, api, caller }: Omit<SyncContext, "account">): Promise<void> {
  const count = LIMITS.ticketsPerRequest - (await countTickets(store, caller.id));
  if (count > 0)
    await refusalOf(
      api.call("POST /start", { count }, caller).then(({ tickets }) => addTickets(store, caller.id, tickets)),
    );
}
