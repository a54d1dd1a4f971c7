import { unpackRecord } from "../../src/core/engine/codec.ts";
import type { Highlights } from "../../src/core/engine/highlights.ts";
import type { PackedRecord } from "../../src/core/engine/record.ts";
import { loadHighlights } from "../../src/core/highlights.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import type { Queryable } from "../db/database.ts";
import { findRankedRun, type RankedRun } from "../runs/ranked-run.ts";

export function runIsGone(): Refusal {
  return new Refusal(
    "not_found",
    "This run is not on the boards. It may not have been sent yet, or may have been deleted.",
  );
}

export async function requireSharedRun(db: Queryable, id: string): Promise<RankedRun> {
  const run = await findRankedRun(db, id);
  if (!run) throw runIsGone();
  return run;
}

export function highlightsOf(record: PackedRecord): Promise<Highlights> {
  return loadHighlights(unpackRecord(record));
}
