import { setImmediate as nextTurn, setTimeout as delay } from "node:timers/promises";
import { unpackRecord } from "../../src/core/engine/codec.ts";
import { RecordError } from "../../src/core/engine/record.ts";
import { MODES } from "../../src/core/modes.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import type { Services } from "../services.ts";
import { publishedBy } from "../published.ts";
import { verifyRun } from "./verify.ts";

const BATCH_RUNS = 25;
const RETRY_MS = 10_000;

async function comparedModes(): Promise<string[]> {
  const ids: string[] = [];
  for (const mode of MODES) if (mode.seedSource === "day" || (await mode.referee()).referee.courseOf) ids.push(mode.id);
  return ids;
}

/** False once none are left. */
async function sketchBatch(tx: Queryable): Promise<boolean> {
  const backlog = await queryOne<{ seq: string }>(tx, "select last_seq as seq from likeness_backlog for update");
  if (!backlog) return false;
  const runs = await tx.query<{ seq: string; record: string }>(
    `select seq, record from runs where seq <= $1 and status <> 'unranked' and split_part(board, '/', 1) = any($2::text[])
     order by seq desc limit ${BATCH_RUNS}`,
    [backlog.seq, await comparedModes()],
  );
  for (const { seq, record } of runs) {
    try {
      const run = unpackRecord(JSON.parse(record));
      const { sketch } = await verifyRun(run, publishedBy(run.mode, tx));
      // The run may have been deleted meanwhile.
      await tx.query(
        `insert into likenesses select (json_populate_record(null::likenesses, $2::text::json)).*
         from runs where seq = $1 for key share of runs on conflict do nothing`,
        [seq, JSON.stringify({ ...sketch, run_seq: seq })],
      );
    } catch (error) {
      // What does not replay cannot be copied either.
      if (!(error instanceof RecordError || error instanceof Refusal)) throw error;
    }
  }
  const last = runs.at(-1);
  if (last) await tx.query("update likeness_backlog set last_seq = $1::bigint - 1", [last.seq]);
  else await tx.query("delete from likeness_backlog");
  return last !== undefined;
}

/** Sketches, in the background, the runs that an older server stored. Returns the way to stop it. */
export function sketchBacklog({ db, log }: Pick<Services, "db" | "log">): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const working = (async () => {
    while (!signal.aborted) {
      try {
        if (!(await db.transaction(sketchBatch))) return;
        await nextTurn();
      } catch (error) {
        log.warn({ error: (error as Error).message }, "older runs could not be sketched");
        await delay(RETRY_MS, null, { signal }).catch(() => undefined);
      }
    }
  })();
  return () => {
    stopping.abort();
    return working;
  };
}
