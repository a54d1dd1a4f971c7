import type { Queryable } from "./db/database.ts";
import { findStory } from "./stories/stored.ts";

/** By mode: the service that holds the texts which its referee asks for. */
const PUBLISHERS: Record<string, ((db: Queryable, id: string) => Promise<unknown>) | undefined> = { ward: findStory };

export function publishedBy(mode: string, db: Queryable): (id: string) => Promise<unknown> {
  return async (id) => PUBLISHERS[mode]?.(db, id);
}
