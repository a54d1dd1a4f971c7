import { Agent, request as httpRequest } from "node:http";
import { CURRENT_SEASON } from "../../src/core/campaign/seasons/index.ts";
import { packRecord, unpackRecord } from "../../src/core/engine/codec.ts";
import { MAX_INPUTS } from "../../src/core/engine/record.ts";
import type { SubmitRequest } from "../../src/protocol/api.ts";
import { botRun } from "../bot-run.ts";
import { Postgres, sql } from "../harness/postgres.ts";
import { spawnServer } from "../harness/server-process.ts";
import { median, percentile, repeat, report, timings } from "./measure.ts";

const BOARD_SIZES = [100_000, 1_000_000];
const TEN_MINUTES = 18_182;
const WARM_UP_RUNS = 2000;
const TIMED_RUNS = 2000;
const SENDERS = 16;
/** Seeded players' ids start here, clear of those that submits make. */
export const FIRST_ID = 10_000_000;

const agent = new Agent({ keepAlive: true });

// node:http, since fetch would take a large share of the two cores from the servers.
function call(url: string, body?: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const request = httpRequest(url, { agent, method: body ? "POST" : "GET" }, (response) => {
      let text = "";
      response.on("data", (chunk: Buffer) => (text += chunk.toString()));
      response.on("end", () => (response.statusCode === 200 ? resolve(text) : reject(new Error(`${url}: ${text}`))));
    });
    request.on("error", reject).end(body);
  });
}

/** Adds players `from` to `to` straight to the tables. Half score under 1,800, and a few reach millions. */
export async function growBoard(database: string, from: number, to: number): Promise<void> {
  const board = `campaign/${CURRENT_SEASON}/`;
  await sql(
    database,
    `
    set session_replication_role = replica;
    create temp table seeded as select ${FIRST_ID} + n as id, (1000 * exp(9 * random() ^ 4))::integer as score from generate_series(${from + 1}, ${to}) n;
    insert into players (id) overriding system value select id from seeded;
    insert into devices select lpad(id::text, 32, '0'), '', id from seeded;
    insert into runs overriding system value
      select lpad(id::text, 32, '0'), id, id, '${board}', 'keypad', score, false, 5, false, 'ranked', '{}', '{}', '{}', now() from seeded;
    insert into board_entries select id, '${board}/' || controls, score, id from seeded, unnest(array['all', 'keypad']) controls;
    truncate board_bands, board_ties;
    insert into board_ties select board, score, era_of(run_seq), count(*) from board_entries where is_low_score(score) group by 1, 2, 3;
    insert into board_bands select board, band_of(score), sum(players) from (select board, score, count(*) as players from board_entries group by 1, 2) s group by 1, 2;`,
  );
  await sql(database, "vacuum analyze");
  await sql(database, "checkpoint");
}

/** A whole win, padded to the limit on inputs with keys that change nothing. */
async function costliestSubmit(player: string): Promise<SubmitRequest> {
  const { request } = await botRun({ keysPerSecond: 2.6, player });
  const record = unpackRecord(request.record);
  // A wrong repeat of a key on its own tick is bounce.
  const index = record.inputs.findIndex((input, at, all) => at > 100 && all[at + 1]!.code !== input.code);
  const { length } = record.inputs;
  record.inputs = [
    ...record.inputs.slice(0, index),
    ...Array.from({ length: MAX_INPUTS - length }, () => record.inputs[index]!),
    ...record.inputs.slice(index),
  ];
  return { ...request, record: packRecord(record) };
}

export async function benchService(): Promise<void> {
  const postgres = await Postgres.create();
  const settings = { DATABASE_URL: await postgres.createDatabase(), RATE_LIMIT_SCALE: "1000" };
  const servers = await Promise.all([spawnServer(settings), spawnServer(settings)]);
  const urlOf = (index: number, path: string): string => `${servers[index % 2]!.url}/api/v1${path}`;

  let players = 0;
  const newRuns = (count: number): Promise<string[]> =>
    repeat(count, async () =>
      JSON.stringify(
        (
          await botRun({
            player: String(players++),
            errorRate: 0.03,
            until: ({ tick }) => tick >= TEN_MINUTES,
            retire: true,
          })
        ).request,
      ),
    );
  async function submitAll(bodies: string[]): Promise<void> {
    await Promise.all(
      Array.from({ length: SENDERS }, async (_, lane) => {
        while (bodies.length > 0) await call(urlOf(lane, "/submit"), bodies.pop());
      }),
    );
  }

  try {
    for (const [step, size] of BOARD_SIZES.entries()) {
      await growBoard(settings.DATABASE_URL, BOARD_SIZES[step - 1] ?? 0, size);
      console.log(`  With ${size} players on the board:`);
      const [warmUp, bodies] = [await newRuns(WARM_UP_RUNS), await newRuns(TIMED_RUNS)];
      await submitAll(warmUp);
      const [totalMs] = await timings(1, () => submitAll(bodies));
      report(
        "Ten-minute runs verified and stored, each by a new player",
        (TIMED_RUNS * 1000) / totalMs!,
        "a second",
        "300",
      );

      const someone = (index: number): string => String(FIRST_ID + 1 + ((index * 7919) % size)).padStart(32, "0");
      const p95 = async (query: (index: number) => string): Promise<number> =>
        percentile(
          (await timings(600, (index) => call(urlOf(index, `/leaderboard?${query(index)}`)))).slice(100),
          0.95,
        );
      report("The top page, 95th percentile", await p95(() => ""), "ms", "20");
      report(
        "A player's rank and the page around it, 95th percentile",
        await p95((index) => `around=${someone(index)}`),
        "ms",
        "20",
      );
    }
    const costly = await repeat(5, async (index) => JSON.stringify(await costliestSubmit(`costly ${index}`)));
    report(
      `The costliest accepted submit (${MAX_INPUTS} inputs)`,
      median(await timings(5, (index) => call(urlOf(0, "/submit"), costly[index]))),
      "ms",
    );
  } finally {
    agent.destroy();
    await Promise.all(servers.map((server) => server.stop()));
    postgres.destroy();
  }
}
