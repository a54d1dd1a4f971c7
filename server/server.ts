import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { RequestHandler } from "express";
import type { Logger } from "pino";
import { LIMITS } from "../src/protocol/limits.ts";
import { createApp } from "./app.ts";
import { answerBackupRequests } from "./backup/requests.ts";
import { BoardChanges } from "./boards/changes.ts";
import { scheduleErasure } from "./classes/unused.ts";
import { DatabaseUnavailable, type Database } from "./db/database.ts";
import { openPostgres } from "./db/postgres.ts";
import { agreeOnSecret } from "./db/shared-secrets.ts";
import { OpenConnections } from "./http/connections.ts";
import { unavailable } from "./http/errors.ts";
import { Metrics } from "./http/metrics.ts";
import { RateLimiter } from "./http/rate-limiter.ts";
import { createLog } from "./log.ts";
import { schedulePruning } from "./players/empty-guests.ts";
import { RaceHub } from "./races/hub.ts";
import { serveRaceSockets } from "./races/upgrade.ts";
import { sketchBacklog } from "./runs/backlog.ts";
import { randomToken, sha256 } from "./secrets.ts";
import type { Services } from "./services.ts";
import type { Settings } from "./settings.ts";
import { Narrator } from "./voice/narrator.ts";

const RECONNECT_MS = 1000;
const DRAIN_MS = 5000;

export interface ServerOptions {
  settings: Settings;
  /** Holds `migrations/` and `dist/web/`. */
  root: string;
  /** For lines meant for the host's eyes and not for the log. */
  announce(line: string): void;
  webFolder?: string;
  log?: Logger;
  now?: () => number;
  /** Sees each request first. Tests check the answers with it. */
  inspect?: RequestHandler;
}

export interface RunningServer {
  url: string;
  db: Database;
  /** Finishes the requests under way, then closes the database. */
  stop(): Promise<void>;
}

export async function openDatabase(settings: Settings, log?: Logger): Promise<Database> {
  const { DATABASE_URL, DATABASE_POOL_SIZE, DATABASE_TIMEOUT_MS, DATA_DIR } = settings;
  return DATABASE_URL
    ? openPostgres(DATABASE_URL, DATABASE_POOL_SIZE, DATABASE_TIMEOUT_MS)
    : (await import("./db/pglite.ts")).openPglite(DATA_DIR, {
        timeoutMs: DATABASE_TIMEOUT_MS,
        onTrouble: (error) => log?.warn({ error }, "the database is not available"),
      });
}

export function voiceFolder({ VOICE_DIR }: Settings, root: string): string {
  return VOICE_DIR ?? join(root, ".cache/voice");
}

/** Only the hash of a generated token is kept, so it can be shown just once. */
async function adminTokenHash(db: Database, { settings, announce }: ServerOptions): Promise<Buffer> {
  if (settings.ADMIN_TOKEN) return sha256(settings.ADMIN_TOKEN);
  const token = randomToken();
  const hash = Buffer.from(await agreeOnSecret(db, "admin_token_hash", sha256(token).toString("hex")), "hex");
  if (hash.equals(sha256(token))) announce(`Admin token for /admin, shown only this once: ${token}`);
  return hash;
}

async function listen(server: Server, { HOST, PORT }: Settings): Promise<string> {
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    throw new Error(
      error.code === "EADDRINUSE"
        ? `Port ${PORT} is in use. Set PORT to another.`
        : `Cannot listen on HOST ${HOST}, PORT ${PORT}: ${error.code}.`,
    );
  });
  return `http://${HOST.includes(":") ? `[${HOST}]` : HOST}:${(server.address() as AddressInfo).port}`;
}

/** Serves the app at once. While Postgres is down or the disk is full, the API answers 503. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const {
    settings,
    root,
    log = createLog(settings.LOG_LEVEL),
    now = Date.now,
    inspect,
    webFolder = join(root, "dist/web"),
  } = options;
  const db = await openDatabase(settings, log);
  const metrics = new Metrics();
  const boardChanges = new BoardChanges(db);
  const narrator = new Narrator({
    voice: voiceFolder(settings, root),
    cache: join(settings.DATA_DIR, "speech"),
    workerFile: resolve(root, "dist/voice-worker.js"),
  });
  const stopBackups = settings.DATABASE_URL ? undefined : answerBackupRequests(db, settings.DATA_DIR, log);
  let services: Services | undefined;
  let races: RaceHub | undefined;
  let retry: NodeJS.Timeout | undefined;
  let hasStarted = false;
  let isStopping = false;
  let stopPruning: (() => void) | undefined;
  let stopErasing: (() => void) | undefined;
  let stopSketching: (() => Promise<void>) | undefined;
  let stopStories: (() => Promise<void>) | undefined;

  async function connect(): Promise<void> {
    await db.migrate(join(root, "migrations"));
    const secrets = {
      ticketKey: await agreeOnSecret(db, "ticket_key", randomToken()),
      adminTokenHash: await adminTokenHash(db, options),
    };
    await boardChanges.start();
    const ready: Services = {
      settings,
      db,
      log,
      metrics,
      boardChanges,
      narrator,
      now,
      limiter: new RateLimiter(db, settings.RATE_LIMIT_SCALE, secrets.ticketKey),
      streams: new OpenConnections(db, "Too many live leaderboards are open. Try again in a minute."),
      ...secrets,
    };
    const hub = new RaceHub(ready);
    await hub.start();
    [services, races] = [ready, hub];
    stopPruning = schedulePruning(services);
    stopErasing = scheduleErasure(services);
    stopSketching = sketchBacklog(services);
    if (settings.ANTHROPIC_API_KEY) stopStories = (await import("./stories/schedule.ts")).scheduleStories(services);
  }

  function connectLater(error: Error): void {
    log.warn({ error: error.message }, "the database is not available");
    if (!isStopping) retry = setTimeout(() => void connect().catch(connectLater), RECONNECT_MS);
  }

  function readyServices(): Services {
    if (!services) throw unavailable();
    return services;
  }

  const app = createApp({
    settings,
    log,
    metrics,
    webFolder,
    inspect,
    services: readyServices,
    isServing: () => hasStarted && !isStopping,
  });
  const server = createServer(
    {
      maxHeaderSize: LIMITS.headerBytes,
      headersTimeout: LIMITS.arrivalSeconds * 1000,
      connectionsCheckingInterval: 1000,
    },
    app,
  ).listen(settings.PORT, settings.HOST);
  // Longer than the idle time of common proxies, which would otherwise reuse a socket as it closes.
  server.keepAliveTimeout = 65_000;
  serveRaceSockets(server, app, () => races);

  async function stop(): Promise<void> {
    isStopping = true;
    clearTimeout(retry);
    // A proxy sees /health fail meanwhile, and sends nothing to a port that is about to close.
    if (server.listening) await delay(settings.STOP_DELAY_MS);
    const closed = new Promise((done) => server.close(done));
    const sweep = setInterval(() => server.closeIdleConnections(), 50);
    const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
    await Promise.all([boardChanges.stop(), races?.stop()]);
    await closed;
    clearInterval(sweep);
    clearTimeout(deadline);
    services?.limiter.stop();
    stopPruning?.();
    stopErasing?.();
    await stopStories?.();
    await narrator.stop();
    await stopSketching?.();
    await stopBackups?.();
    await db.close();
  }

  try {
    const url = await listen(server, settings);
    await connect().catch((error: unknown) => {
      if (!(error instanceof DatabaseUnavailable)) throw error;
      connectLater(error);
    });
    hasStarted = true;
    return { url, db, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
