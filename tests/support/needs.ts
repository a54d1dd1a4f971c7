import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { postgresPrograms } from "../../scripts/harness/postgres.ts";

/** Whether tests that need something outside the repository can run. In CI a missing one is a failure. */
function have(what, isThere) {
  if (!isThere && process.env.REQUIRE_ALL_TESTS) throw new Error(`These tests need ${what}.`);
  return isThere;
}

export const havePostgres = () => have("Postgres", postgresPrograms() !== undefined);
export const haveFolder = (setting) => have(`the folder that ${setting} names`, existsSync(process.env[setting] ?? ""));
export const haveProgram = (name) => have(name, !spawnSync(name, ["-version"]).error);
