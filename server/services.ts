import type { Logger } from "pino";
import type { BoardChanges } from "./boards/changes.ts";
import type { Database } from "./db/database.ts";
import type { OpenConnections } from "./http/connections.ts";
import type { Metrics } from "./http/metrics.ts";
import type { RateLimiter } from "./http/rate-limiter.ts";
import type { Settings } from "./settings.ts";
import type { Narrator } from "./voice/narrator.ts";

/** What a route may use. Routes run only once the database is migrated. */
export interface Services {
  settings: Settings;
  db: Database;
  log: Logger;
  metrics: Metrics;
  limiter: RateLimiter;
  streams: OpenConnections;
  boardChanges: BoardChanges;
  narrator: Narrator;
  ticketKey: string;
  adminTokenHash: Buffer;
  now(): number;
}
