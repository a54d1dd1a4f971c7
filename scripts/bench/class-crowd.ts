import { setTimeout as delay } from "node:timers/promises";
import type { Pupil, SchoolClass } from "../../src/protocol/classes.ts";
import { utcDay } from "../../src/protocol/days.ts";
import { botPlayer, botRun } from "../bot-run.ts";
import { callerOf, idOf, rosterOf, TEACHER_LOGIN, type Caller } from "../harness/classroom.ts";
import { scratchFolder, spawnServer } from "../harness/server-process.ts";
import { percentile, report } from "./measure.ts";

const CLASSES = 20;
const CLASS_SIZE = 30;
const ARRIVAL_MS = 100_000;
const ROUNDS = 10;
const ROUND_MS = 6000;
const REPORT_MS = 5000;
/** What a device asks as it opens. */
const PULLS = ["/me", "/saves", "/history", "/synced", "/classes/pupil/work"];

/** A whole school arrives from one address, at a server with default settings, while its teachers watch. */
export async function benchClassCrowd(): Promise<void> {
  const server = await spawnServer({ DATA_DIR: scratchFolder(), LOG_LEVEL: "warn" });
  const today = utcDay(Date.now());
  const { record } = (await botRun({ mode: "sprint", keysPerSecond: 2, player: "pupil" })).request;
  const [waits, signedInAtMs, refusals]: [number[], number[], string[]] = [[], [], []];
  const timed =
    (call: Caller) =>
    async (...request: Parameters<Caller>): Promise<void> => {
      const startMs = performance.now();
      await call(...request).catch((error: unknown) => refusals.push(String(error)));
      waits.push(performance.now() - startMs);
    };

  async function attend({ code }: SchoolClass, { id, pictures }: Pupil): Promise<void> {
    const ask = timed(callerOf(server.url, botPlayer(id)));
    await ask("POST", "/classes/pupil/roster", { code });
    await ask("POST", "/classes/pupil/session", { code, pupilId: id, pictures });
    signedInAtMs.push(performance.now());
    await ask("POST", "/start", { count: 5 });
    for (const path of PULLS) await ask("GET", path);
    for (let round = 0; round < ROUNDS; round++) {
      await delay(ROUND_MS);
      const played = { word: `w${round}`, picked: "x", result: "wrong", activity: "spell", isHelped: false };
      const value = { ...played, durationMs: ROUND_MS, atMs: Date.now(), day: today };
      await ask("PUT", "/synced", { entries: [{ kind: "huntRound", key: `pupil/${round}`, revision: 0, value }] });
      if (round % 3 === 2) await ask("GET", "/classes/pupil/work");
    }
    await ask("PUT", "/history", { entries: [{ runId: id, finishedAt: Date.now(), localDay: today, record }] });
  }

  try {
    const rooms: [Caller, SchoolClass][] = [];
    for (let index = 0; index < CLASSES; index++) {
      const teacher = callerOf(server.url, botPlayer(`teacher ${index}`));
      await teacher("POST", "/account", { ...TEACHER_LOGIN, username: `teacher${index}` });
      const pupils = rosterOf(CLASS_SIZE).map((name) => ({ id: idOf(index, name), name }));
      rooms.push([teacher, await teacher("POST", "/classes", { id: idOf(index), name: "Owls", pupils })]);
    }
    let isOver = false;
    const watching = rooms.map(async ([teacher, { id }]) => {
      for (; !isOver; await delay(REPORT_MS)) await timed(teacher)("GET", `/classes/${id}/report?today=${today}`);
    });
    const startMs = performance.now();
    const pupils = rooms.flatMap(([, room]) => room.pupils.map((pupil) => [room, pupil] as const));
    await Promise.all(
      pupils.map(([room, pupil], index) => delay((index * ARRIVAL_MS) / pupils.length).then(() => attend(room, pupil))),
    );
    isOver = true;
    await Promise.all(watching);
    console.log(`  ${pupils.length} pupils arrive over ${ARRIVAL_MS / 1000} s and play for a minute, on PGlite:`);
    report("Until the last has signed in", (Math.max(...signedInAtMs) - startMs) / 1000, "s", "120");
    report("Requests refused", refusals.length, `of ${waits.length}`, "0");
    report("A request, median", percentile(waits, 0.5), "ms");
    report("A request, 95th percentile", percentile(waits, 0.95), "ms");
    if (refusals.length > 0) console.log(`  The first refusal: ${refusals[0]}`);
  } finally {
    await server.stop();
  }
}
