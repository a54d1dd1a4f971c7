import { below, openStream, pick, type Stream } from "../../src/core/engine/random.ts";
import { DAY_MS } from "../../src/protocol/days.ts";
import { trendOf } from "../../src/screens/progress/trend.ts";
import { localDay } from "../../src/storage/calendar.ts";
import { addToOverview, writeHistory } from "../../src/storage/history.ts";
import { emptyOverview, OVERVIEW_KEY } from "../../src/storage/overview.ts";
import type { Entry } from "../../src/storage/store.ts";
import { summariseRun } from "../../src/storage/summaries.ts";
import { botRun } from "../bot-run.ts";
import { entriesOf, openWithStored } from "../harness/stored-data.ts";
import { studyTypists } from "../harness/typists-file.ts";
import { mean, median, percentOf, repeat, report } from "./measure.ts";
import { phonePage, slowDown, SLOWDOWN, timeToOpen, withRig } from "./rig.ts";
import { typistSprint } from "./sprint.ts";

const RUNS = 5000;

/** Five runs a day for a thousand days: four Sprints, and a game. */
async function longHistory(): Promise<Entry[]> {
  const runs = await repeat(10, async (index) => {
    const game = { until: ({ tick }: { tick: number }) => tick >= 5000, retire: true };
    const { request } = await botRun({
      ...(index % 5 ? { mode: "sprint" } : game),
      errorRate: 0.03,
      run: String(index),
    });
    const { record } = request;
    return { record, summary: await summariseRun({ runId: "", finishedAt: 0, localDay: "", record }) };
  });
  const overview = emptyOverview();
  return entriesOf((write) => {
    for (let index = 0; index < RUNS; index++) {
      const { record, summary } = runs[index % runs.length]!;
      const finishedAt = Date.now() - ((RUNS - index) * DAY_MS) / 5;
      const when = { runId: String(index).padStart(32, "0"), finishedAt, localDay: localDay(finishedAt) };
      writeHistory(write, { ...when, record }, { ...summary, ...when });
      addToOverview(overview, { ...summary, ...when });
    }
    write.put(OVERVIEW_KEY, overview);
  });
}

export function benchProgress(): Promise<void> {
  return withRig(async (rig) => {
    const page = await phonePage(rig);
    await openWithStored(page, rig.url, await longHistory());
    await slowDown(page, SLOWDOWN);
    const visits = await repeat(5, async () => {
      await page.goto(rig.url);
      await page.evaluate("menuShown");
      await page.waitForTimeout(1500);
      await page.evaluate(`window.lettersShown = whenShown(".letter-map");
        addEventListener("click", () => (window.clickedMs = performance.now()), true)`);
      const openMs = await timeToOpen(page, "Progress", ".axis-chart");
      return [openMs, await page.evaluate<number>("lettersShown.then((ms) => ms - window.clickedMs)")] as const;
    });
    const what = `with ${RUNS} runs, CPU slowed ${SLOWDOWN} times`;
    report(`Progress ${what}`, median(visits.map(([openMs]) => openMs)), "ms", "300");
    report(`Its maps of letters, further down, ${what}`, median(visits.map(([, lettersMs]) => lettersMs)), "ms");
  });
}

const PLAYERS = 10_000;
const SPRINTS_SAMPLED = 40;
/** The study saw each person once, so how form varies from day to day is an assumption. */
const FORM_DEVIATION = 0.03;

/** Near enough to a normal draw. */
function noise(random: Stream): number {
  let sum = 0;
  for (let draw = 0; draw < 12; draw++) sum += below(random, 1001) / 1000;
  return sum - 6;
}

/** Each simulated player is one of the study's people. Their speeds are drawn from Sprints played from that person's keys. */
export async function benchTrend(): Promise<void> {
  if (!process.env.SHARED_DATA) return console.log("  Not measured: it needs SHARED_DATA.");
  const people: number[][] = [];
  for (const [index, typist] of studyTypists().entries())
    people.push(await repeat(SPRINTS_SAMPLED, async (run) => (await typistSprint(typist, `${index} ${run}`)).speed));
  /** `abilityAt` is a player's true speed at each Sprint, as a share of their first. */
  const claims = (sprints: number, abilityAt: (index: number) => number, form = 0): (string | undefined)[] =>
    Array.from({ length: PLAYERS }, (_, player) => {
      const random = openStream(String(sprints), "form", player);
      const speeds = people[player % people.length]!;
      const speedAt = (index: number): number =>
        pick(random, speeds) * abilityAt(index) * (1 + (form && form * noise(random)));
      return trendOf(Array.from({ length: sprints }, (_, index) => speedAt(index)))?.change;
    });
  const scatterOf = (speeds: number[]): number => Math.sqrt(mean(speeds.map((each) => (each / mean(speeds) - 1) ** 2)));
  report("Scatter from Sprint to Sprint, median of the people", 100 * median(people.map(scatterOf)), "%");
  for (const form of [0, FORM_DEVIATION]) {
    const label = form ? `With ${100 * form}% more from form, assumed. ` : "";
    for (const sprints of [5, 10, 20, 50, 200]) {
      const percent = percentOf(
        claims(sprints, () => 1, form),
        (change) => change === "faster" || change === "slower",
      );
      report(`${label}No change over ${sprints} Sprints: a change is claimed`, percent, "%", "5 at most");
    }
    for (const [how, abilityAt] of [
      ["spread evenly", (index: number) => 1 + (0.2 * index) / 19],
      ["from the first ten to the last", (index: number) => (index < 10 ? 1 : 1.2)],
    ] as const) {
      const percent = percentOf(claims(20, abilityAt, form), (change) => change === "faster");
      report(`${label}A gain of 20% over 20 Sprints, ${how}: claimed`, percent, "%", "90 or more");
    }
  }
}
