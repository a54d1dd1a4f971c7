import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openPglite } from "../../server/db/pglite.ts";

export default async function setUp() {
  // Each project asks for this, and one copy serves all.
  if (process.env.T9_EMPTY_PGLITE) return;
  const scratch = (process.env.T9_SCRATCH = mkdtempSync(join(tmpdir(), "t9-tests-")));
  // PGlite's first start takes seconds, so each server gets a copy of one that has started but has no tables.
  await (await openPglite((process.env.T9_EMPTY_PGLITE = join(scratch, "empty")))).close();
  return () => rm(scratch, { recursive: true, force: true });
}
