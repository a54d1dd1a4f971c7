import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { openPostgres } from "../../server/db/postgres.ts";
import { TICK_MS, type RunRecord } from "../../src/core/engine/record.ts";
import { Playhead } from "../../src/core/engine/replay.ts";
import { liveRace } from "../../src/core/liverace/mode.ts";
import { RACE_TICKS } from "../../src/core/liverace/rules.ts";
import { packSetup } from "../../src/core/quest/setup.ts";
import { BATCH_MS, BEAT_MS, isUnderWay } from "../../src/protocol/races.ts";
import { Api } from "../../src/sync/api.ts";
import { botPlayer } from "../bot-run.ts";
import { Postgres } from "../harness/postgres.ts";
import { BareRacer, botRace } from "../harness/racers.ts";
import { spawnServer } from "../harness/server-process.ts";
import { median, percentile, repeat, report } from "./measure.ts";

const ROOMS = 200;
const PLAYERS = 4;
const KEYS_PER_SECOND = 5;
/** The rooms share a seed and these many bots' races, which saves making 800. The server replays each on its own. */
const TYPISTS = 37;
const SEED = "5eed".repeat(8);
/** The last part of each race is played in real time. It is the busiest, and takes in the finish. */
const MEASURED_MS = 30_000;
const RACE_MS = RACE_TICKS * TICK_MS;

interface Player {
  racer: BareRacer;
  connection: Socket;
}

interface Script {
  record: RunRecord;
  /** The ticks at which a key changed the score. */
  scoring: number[];
  score: number;
}

async function seatRoom(urls: string[], room: number): Promise<Player[]> {
  const nameOf = (seat: number): string => `racer ${room} ${seat}`;
  const { code } = await new Api(urls[room % 2]).call("POST /races", {}, botPlayer(nameOf(0)));
  return repeat(PLAYERS, async (seat) => {
    // Each room is a household behind the proxy, with its players on both processes.
    const racer = new BareRacer(urls[seat % 2]!, botPlayer(nameOf(seat)), code, {
      "X-Forwarded-For": `10.0.0.${room}`,
    });
    const [response] = (await once(racer.socket, "upgrade")) as [IncomingMessage];
    return { racer: await racer.until(({ room }) => room), connection: response.socket };
  });
}

async function scriptOf(typist: number): Promise<Script> {
  const record = await botRace(
    { season: liveRace.season, setup: packSetup(), seed: SEED },
    KEYS_PER_SECOND,
    String(typist),
  );
  const rules = await liveRace.load(record.season, record.setup);
  const playhead = new Playhead(rules, record);
  const scoreAt = (tick: number): number => (playhead.advanceTo(tick), rules.summarise(playhead.state).score);
  const ticks = [...new Set(record.inputs.map(({ tick }) => tick))];
  const scoring = ticks.filter((tick) => scoreAt(tick - 1) < scoreAt(tick));
  return { record, scoring, score: scoreAt(record.ticks) };
}

/** Sends batches as a device does, and times each scoring key from its tick until each rival has heard of it. */
async function play(room: Player[], scripts: Script[], startMs: number, delays: number[]): Promise<void> {
  const tickNow = (): number => Math.floor((performance.now() - startMs) / TICK_MS);
  const firstTick = tickNow();
  for (const { racer } of room) {
    const unheard = scripts.map(({ scoring }) => scoring.filter((tick) => tick > firstTick));
    racer.on("message", (message) => {
      for (const [seat, ticks] of message.type === "standings" ? message.of : []) {
        const keys = seat === racer.seat ? [] : unheard[seat - 1]!;
        while (keys[0]! <= ticks) delays.push(performance.now() - (startMs + keys.shift()! * TICK_MS));
      }
    });
  }
  await Promise.all(
    room.map(async ({ racer }, seat) => {
      const { record } = scripts[seat]!;
      await sleep(Math.random() * BATCH_MS);
      for (let sent = firstTick; sent < record.ticks; await sleep(BATCH_MS)) {
        const tick = Math.min(record.ticks, tickNow());
        const hasKeys = record.inputs.findLast((input) => input.tick <= tick)!.tick > sent;
        if (hasKeys || tick === record.ticks || (tick - sent) * TICK_MS >= BEAT_MS)
          racer.sendKeys(record, (sent = tick));
      }
      await racer.until(({ room, refused }) => refused ?? !isUnderWay(room!));
    }),
  );
}

export async function benchRaces(): Promise<void> {
  // Before any socket is open, since one that answers no ping is closed.
  const typists = await repeat(TYPISTS, scriptOf);
  const postgres = await Postgres.create();
  const DATABASE_URL = await postgres.createDatabase();
  const servers = await repeat(2, () => spawnServer({ DATABASE_URL, LOG_LEVEL: "warn", TRUST_PROXY: "1" }));
  const db = openPostgres(DATABASE_URL, 1, 0);
  try {
    const urls = servers.map(({ url }) => url);
    const rooms: Player[][] = [];
    while (rooms.length < ROOMS)
      rooms.push(
        ...(await Promise.all(Array.from({ length: 10 }, (_, index) => seatRoom(urls, rooms.length + index)))),
      );
    const players = rooms.flat();
    for (const [host] of rooms) host!.racer.send({ type: "start" });
    for (const { racer } of players) await racer.until(({ room }) => room!.seed);
    const scripts = rooms.map((room, index) => room.map((_, seat) => typists[(index * PLAYERS + seat) % TYPISTS]!));

    // The rooms' clocks are put forward, and each player catches up as after a drop.
    const settleMs = 4 * BEAT_MS;
    const skippedMs = RACE_MS - MEASURED_MS - settleMs;
    const startMs = performance.now() - skippedMs;
    await db.query("update race_rooms set starts_ms = $1, seed = $2", [Date.now() - skippedMs, SEED]);
    for (const { racer } of players) await racer.until(({ room }) => room!.seed === SEED);
    const caughtUp = Math.floor((performance.now() - startMs) / TICK_MS);
    players.forEach(({ racer }, index) => racer.sendKeys(scripts.flat()[index]!.record, caughtUp));
    await sleep(Math.max(BEAT_MS, startMs + skippedMs + settleMs - performance.now()));

    const bytesOf = ({ connection }: Player): number => connection.bytesRead + connection.bytesWritten;
    const [bytesBefore, fromMs] = [players.map(bytesOf), performance.now()];
    const delays: number[] = [];
    await Promise.all(rooms.map((room, index) => play(room, scripts[index]!, startMs, delays)));
    const refused = players.find(({ racer }) => racer.refused)?.racer.refused;
    if (refused) throw new Error(`A player was refused: ${refused.message}`);
    const seconds = (performance.now() - fromMs) / 1000;
    const rates = players.map((player, index) => (bytesOf(player) - bytesBefore[index]!) / seconds);
    const isRight = (room: Player[], index: number): boolean =>
      room.every(({ racer }) => racer.room!.seats.every(({ score }, seat) => score === scripts[index]![seat]!.score));

    report(
      "rooms of four whose players all see the replayed scores",
      rooms.filter(isRight).length,
      "rooms",
      `${ROOMS}`,
    );
    report(`a key to a rival, median of ${delays.length}`, median(delays), "ms");
    report("a key to a rival, 95th percentile", percentile(delays, 0.95), "ms", "500");
    report("the busiest player's socket, both ways", Math.max(...rates), "B/s", "under 1000");
    for (const { racer } of players) racer.socket.terminate();
  } finally {
    await db.close();
    await Promise.all(servers.map((server) => server.stop()));
    postgres.destroy();
  }
}
