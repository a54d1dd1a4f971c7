import { CLASS_LIMITS } from "../../src/protocol/class-limits.ts";
import { daysAfter } from "../../src/protocol/class-progress.ts";
import { YEAR_WEEKS, type ClassReport } from "../../src/protocol/class-report.ts";
import { utcDay } from "../../src/protocol/days.ts";
import { fillClassroom } from "../harness/classroom.ts";
import { scratchFolder, spawnServer } from "../harness/server-process.ts";
import { percentile, report, timings } from "./measure.ts";

const WARM_UP = 10;
const TIMED = 100;

/** A full class with a year of work, on the default database. */
export async function benchClassReport(): Promise<void> {
  const server = await spawnServer({ DATA_DIR: scratchFolder(), RATE_LIMIT_SCALE: "1000" });
  try {
    const { schoolClass, teacher, rounds, runs } = await fillClassroom(server.url, CLASS_LIMITS.pupils, YEAR_WEEKS);
    const today = utcDay(Date.now());
    const path = `/classes/${schoolClass.id}`;
    const week = `${path}/report?today=${today}`;
    const lastWeek = `${week}&week=${daysAfter(today, -7)}`;
    const { pupils, weeks } = await teacher<ClassReport>("GET", lastWeek);
    if (weeks.length !== YEAR_WEEKS - 1 || !pupils.every(({ work }) => work[0]?.state === "done"))
      throw new Error("The report does not show the work that was sent.");
    console.log(`  ${pupils.length} pupils, with ${rounds} rounds and ${runs} runs in ${YEAR_WEEKS} weeks, on PGlite:`);
    for (const [what, address] of [
      ["The class, with its lists and work", path],
      ["This week's report", week],
      ["Last week's report", lastWeek],
      ["A pupil's report", `${week}&yearOf=${pupils[0]!.id}`],
    ] as const) {
      const times = (await timings(WARM_UP + TIMED, () => teacher("GET", address))).slice(WARM_UP);
      report(`${what}, median`, percentile(times, 0.5), "ms");
      report(`${what}, 95th percentile`, percentile(times, 0.95), "ms", "50");
    }
  } finally {
    await server.stop();
  }
}
