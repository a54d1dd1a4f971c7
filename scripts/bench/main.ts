import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { runCommand } from "../command.ts";
import { postgresPrograms } from "../harness/postgres.ts";
import { benchBalance, benchLanguageBalance } from "./balance.ts";
import { benchClassCrowd } from "./class-crowd.ts";
import { benchClassReport } from "./class-report.ts";
import { benchClubs } from "./clubs.ts";
import { benchCourse } from "./course.ts";
import { benchFrames } from "./frames.ts";
import { benchHistory } from "./history.ts";
import { benchHolds } from "./holds.ts";
import { benchHunt } from "./hunt.ts";
import { benchLimits } from "./limits.ts";
import { benchLists } from "./lists.ts";
import { benchLearners } from "./learners.ts";
import { benchLongRun } from "./long-run.ts";
import { benchPhone } from "./phone.ts";
import { benchProgress, benchTrend } from "./progress.ts";
import { benchRaces } from "./races.ts";
import { benchRules } from "./rules.ts";
import { benchService } from "./service.ts";
import { benchCaret, benchSprint } from "./sprint.ts";
import { benchWardBalance } from "./ward-balance.ts";
import { benchWard } from "./ward.ts";

function onPostgres(part: () => Promise<void>): () => Promise<void> {
  return async () => (postgresPrograms() ? part() : console.log("  Not measured: it needs Postgres installed."));
}

const PARTS: Record<string, () => Promise<void>> = {
  rules: benchRules,
  balance: benchBalance,
  "balance-languages": benchLanguageBalance,
  sprint: benchSprint,
  caret: benchCaret,
  progress: benchProgress,
  trend: benchTrend,
  phone: benchPhone,
  frames: benchFrames,
  "long-run": benchLongRun,
  history: benchHistory,
  hunt: benchHunt,
  lists: benchLists,
  learners: benchLearners,
  course: benchCourse,
  ward: benchWard,
  "ward-balance": benchWardBalance,
  "class-report": benchClassReport,
  "class-crowd": benchClassCrowd,
  service: onPostgres(benchService),
  limits: onPostgres(benchLimits),
  clubs: onPostgres(benchClubs),
  holds: onPostgres(benchHolds),
  races: onPostgres(benchRaces),
};

const scratch = (process.env.T9_SCRATCH = mkdtempSync(join(tmpdir(), "t9-bench-")));
await runCommand(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
  const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new Error(`There is no part called "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}`);
  for (const name of names) {
    console.log(name);
    await PARTS[name]!();
  }
});
rmSync(scratch, { recursive: true, force: true });
