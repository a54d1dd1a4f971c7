import { once } from "node:events";
import { Agent, request as httpRequest, type IncomingMessage } from "node:http";
import { connect } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import type { Credentials } from "../../src/protocol/api.ts";
import { botPlayer, botRun } from "../bot-run.ts";
import { Postgres, sql } from "../harness/postgres.ts";
import { BareRacer } from "../harness/racers.ts";
import { spawnServer } from "../harness/server-process.ts";
import { report } from "./measure.ts";

const BOARDS = 170;
const BOARD_SECONDS = 55;
/** How often the app reads a changed board at most. */
const REFRESH_MS = 1500;
const MEGABYTE = 1024 * 1024;
/** A body that has not been refused by then is given up on. */
const PATIENCE = { megabytes: 50, seconds: 45 };

const agent = new Agent({ keepAlive: true });

function open(url: string, player?: Credentials, body?: object): Promise<IncomingMessage> {
  const headers = player && { Authorization: `Bearer ${player.id}.${player.secret}` };
  return new Promise((resolve, reject) =>
    httpRequest(url, { agent, headers, method: body ? "POST" : "GET" }, resolve)
      .on("error", reject)
      .end(body && JSON.stringify(body)),
  );
}

async function statusOf(...request: Parameters<typeof open>): Promise<number> {
  const response = await open(...request);
  await once(response.resume(), "end");
  return response.statusCode!;
}

const refusals = (statuses: number[]): number => statuses.filter((status) => status !== 200).length;
const crowd = (name: string, length: number): Credentials[] =>
  Array.from({ length }, (_, index) => botPlayer(`${name} ${index}`));
const loginOf = ({ id }: Credentials): object => ({ username: `u${id.slice(0, 12)}`, password: "correct horse" });

async function signUps(url: string): Promise<void> {
  for (const count of [16, 150]) {
    const players = crowd(`one of ${count}`, count);
    const startMs = performance.now();
    let statuses: number[] | undefined;
    const all = players.map((player) => statusOf(`${url}/api/v1/account`, player, loginOf(player)));
    void Promise.all(all).then((answers) => (statuses = answers));
    let slowestMs = 0;
    while (!statuses) {
      const askedMs = performance.now();
      await statusOf(url);
      slowestMs = Math.max(slowestMs, performance.now() - askedMs);
      await delay(100);
    }
    report(`${count} sign-ups at once`, (performance.now() - startMs) / 1000, "s");
    report("  The slowest GET / meanwhile", slowestMs, "ms");
    const signIn = await statusOf(`${url}/api/v1/session`, botPlayer(`laptop ${count}`), loginOf(players[0]!));
    report("  Refused, with one sign-in afterwards", refusals([...statuses, signIn]), `of ${count + 1}`);
  }
}

async function raceNow(url: string): Promise<void> {
  const waiting = crowd("racer", 500);
  const statuses: number[] = [];
  const lane = async (): Promise<void> => {
    while (waiting.length > 0) statuses.push(await statusOf(`${url}/api/v1/races/now`, waiting.pop(), {}));
  };
  await Promise.all(Array.from({ length: 8 }, lane));
  report('"Race now" refused', refusals(statuses), "of 500");
}

async function openBoards(url: string): Promise<void> {
  const statuses: number[] = [];
  let isOver = false;
  const watch = async ({ id }: Credentials): Promise<void> => {
    const stream = await open(`${url}/api/v1/leaderboard/stream?player=${id}`);
    let hasChanged = true;
    stream.on("data", (chunk: Buffer) => (hasChanged ||= chunk.includes("changed")));
    while (!isOver) {
      const [isDue, pause] = [hasChanged, delay(hasChanged ? REFRESH_MS : 100)];
      hasChanged = false;
      if (isDue) statuses.push(await statusOf(`${url}/api/v1/leaderboard?player=${id}`));
      await pause;
    }
    stream.destroy();
  };
  const watchers = crowd("viewer", BOARDS).map(watch);
  const endMs = performance.now() + BOARD_SECONDS * 1000;
  for (let player = 0; performance.now() < endMs; player++) {
    const { request } = await botRun({
      player: `${player}`,
      until: ({ scoreTenths }) => scoreTenths >= 12_000,
      retire: true,
    });
    await Promise.all([statusOf(`${url}/api/v1/submit`, undefined, request), delay(1000)]);
  }
  isOver = true;
  await Promise.all(watchers);
  report(`Reads by ${BOARDS} open boards in ${BOARD_SECONDS} s, with a score each second`, statuses.length, "");
  report("  Refused", refusals(statuses), "");
}

/** Sends chunks until the server closes the connection. */
async function endlessBody(url: string, chunkBytes: number, pauseMs: number): Promise<typeof PATIENCE> {
  const socket = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => undefined);
  socket.resume().write("POST /api/v1/submit HTTP/1.1\r\nHost: t9\r\nTransfer-Encoding: chunked\r\n\r\n");
  const chunk = `${chunkBytes.toString(16)}\r\n${" ".repeat(chunkBytes)}\r\n`;
  const startMs = performance.now();
  const sent = { megabytes: 0, seconds: 0 };
  while (!socket.destroyed && sent.megabytes < PATIENCE.megabytes && sent.seconds < PATIENCE.seconds) {
    await Promise.all([new Promise((resolve) => socket.write(chunk, resolve)), delay(pauseMs)]);
    sent.megabytes += chunkBytes / MEGABYTE;
    sent.seconds = (performance.now() - startMs) / 1000;
  }
  socket.destroy();
  return sent;
}

async function paddedKeys(url: string): Promise<void> {
  const player = botPlayer("padder");
  const [answer] = (await once(await open(`${url}/api/v1/races`, player, {}), "data")) as [Buffer];
  const racer = new BareRacer(url, player, (JSON.parse(answer.toString()) as { code: string }).code);
  await racer.until(({ room }) => room);
  let sent = 0;
  for (; sent < 50 && !racer.refused; sent++) {
    racer.socket.send(JSON.stringify({ type: "keys", round: "", inputs: "", ticks: 0, more: "x".repeat(30_000) }));
    await delay(100);
  }
  racer.socket.terminate();
  report("Race messages with 30 KB of unknown fields, until refused", sent, "of 50");
}

/** Every request comes from one address, to one process with default settings. */
export async function benchLimits(): Promise<void> {
  const postgres = await Postgres.create();
  const DATABASE_URL = await postgres.createDatabase();
  const server = await spawnServer({ DATABASE_URL, LOG_LEVEL: "warn" });
  const { url } = server;
  try {
    for (const player of crowd("reader", 100)) await statusOf(`${url}/api/v1/me`, player);
    report("Guests made by 100 reads with new ids", (await sql(DATABASE_URL, "select from players")).length, "");
    const fast = await endlessBody(url, 64 * 1024, 0);
    report("An endless body, sent until cut off", fast.megabytes, `MB of ${PATIENCE.megabytes}`);
    await paddedKeys(url);
    await signUps(url);
    await raceNow(url);
    const [slow] = await Promise.all([endlessBody(url, 1, 500), openBoards(url)]);
    report("A body of two bytes a second, sent until cut off", slow.seconds, `s of ${PATIENCE.seconds}`);
  } finally {
    agent.destroy();
    await server.stop();
    postgres.destroy();
  }
}
