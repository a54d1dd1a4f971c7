import type { Credentials, Ticket } from "../protocol/api.ts";
import { toHex } from "../protocol/hex.ts";
import { ifReadable, type Store } from "./store.ts";

export const PLAYER_KEY = "player";
export const NAME_KEY = "name";
export const TICKETS_KEY = "tickets";

export interface StoredName {
  name: string;
  isSent: boolean;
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

/** The device's player. `fresh` becomes it if there is none yet. */
export function loadPlayer(store: Store, fresh: Credentials): Promise<Credentials> {
  return store.change([PLAYER_KEY], ([stored], write) => {
    // Whatever version wrote them, an id and a secret are never replaced.
    const { id, secret } = (stored ?? {}) as Partial<Credentials>;
    if (id && secret) return { id, secret };
    write.put(PLAYER_KEY, fresh);
    return fresh;
  });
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
