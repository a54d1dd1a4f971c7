import type { Credentials, Ticket } from "../protocol/api.ts";
import { toHex } from "../protocol/hex.ts";
import { NAME_KEY, PLAYER_KEY } from "./keys.ts";
import { enqueue } from "./outbox.ts";
import { ifReadable, type Store, type Writer } from "./store.ts";

export const TICKETS_KEY = "tickets";

export interface StoredName {
  name: string;
}

export function writeName(write: Writer, name: string): void {
  write.put(NAME_KEY, { name } satisfies StoredName);
  enqueue(write, "name", "");
}

interface TicketStock {
  playerId: string;
  tickets: Ticket[];
}

export function randomId(): string {
  return toHex(crypto.getRandomValues(new Uint8Array(16)));
}

export function newCredentials(): Credentials {
  return { id: randomId(), secret: randomId() };
}

/** What the server knows this person by. `fresh` becomes it if there is none yet. */
export async function loadPlayer(store: Store, fresh: Credentials): Promise<Credentials> {
  const { id, secret } =
    (await store.get<Credentials>(PLAYER_KEY)) ??
    (await store.change([PLAYER_KEY], ([stored], write) => {
      // Whatever version or tab wrote them, an id and a secret are never replaced.
      if ((stored as Partial<Credentials> | undefined)?.secret) return stored as Credentials;
      write.put(PLAYER_KEY, fresh);
      return fresh;
    }));
  return id === fresh.id ? fresh : { id, secret };
}

function ticketsOf(stored: unknown, playerId: string): Ticket[] {
  const stock = ifReadable<TicketStock>(stored);
  return stock?.playerId === playerId ? stock.tickets : [];
}

export async function countTickets(store: Store, playerId: string): Promise<number> {
  return ticketsOf(await store.get(TICKETS_KEY), playerId).length;
}

export function addTickets(store: Store, playerId: string, added: Ticket[]): Promise<void> {
  return store.change([TICKETS_KEY], ([stored], write) =>
    write.put(TICKETS_KEY, { playerId, tickets: [...ticketsOf(stored, playerId), ...added] }),
  );
}

export function takeTicket(store: Store, playerId: string): Promise<Ticket | undefined> {
  return store.change([TICKETS_KEY], ([stored], write) => {
    const [ticket, ...tickets] = ticketsOf(stored, playerId);
    if (ticket) write.put(TICKETS_KEY, { playerId, tickets });
    return ticket;
  });
}
