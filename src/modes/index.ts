import type { Place } from "../app/place.ts";
import { Gone, type Route } from "../app/route.ts";
import { utcDay } from "../protocol/days.ts";
import type { UnfinishedRun } from "../storage/slots.ts";
import type { OwnData } from "../storage/own-data.ts";
import type { App } from "../app/app.ts";
import { bossRushEntry } from "./bossrush/entry.ts";
import { campaignEntry } from "./campaign/entry.ts";
import type { ModeClient, ModeEntry, RunClient } from "./client.ts";
import { dailyEntry } from "./daily/entry.ts";
import { dailyQuestEntry } from "./dailyquest/entry.ts";
import { dailySprintEntry } from "./dailysprint/entry.ts";
import { huntEntry } from "./hunt/entry.ts";
import { learnEntry } from "./learn/entry.ts";
import { liveRaceEntry } from "./liverace/entry.ts";
import { practiceEntry } from "./practice/entry.ts";
import { questEntry } from "./quest/entry.ts";
import { sprintEntry } from "./sprint/entry.ts";
import { sprintRaceEntry } from "./sprintrace/entry.ts";
import { wardEntry } from "./ward/entry.ts";
import { t } from "../platform/messages.ts";
import { dayText } from "../ui/day-text.ts";

/** Every mode, in the menu's order. A new player gets the first main game. The child's game is far from the horror. */
export const ENTRIES: readonly ModeEntry[] = [
  questEntry,
  huntEntry,
  learnEntry,
  sprintEntry,
  campaignEntry,
  wardEntry,
  dailyQuestEntry,
  dailyEntry,
  bossRushEntry,
  practiceEntry,
  liveRaceEntry,
  dailySprintEntry,
  sprintRaceEntry,
];

export function findEntry(id: string | undefined): ModeEntry | undefined {
  return ENTRIES.find((entry) => entry.id === id);
}

/** Resolves when the mode may be shown at `place`. */
export async function admit(app: App, id: string | undefined, place: Place): Promise<void> {
  if (findEntry(id)?.isForGrownUps) for (const entry of ENTRIES) await entry.gate?.(app, place);
}

export async function launchRoute(app: App): Promise<Route | undefined> {
  const routes = await Promise.all(ENTRIES.map(async (entry) => entry.launchRoute?.(app)));
  return routes.find((route) => !!route);
}

export async function loadClient(app: App, id: string | undefined, place: Place): Promise<ModeClient> {
  const entry = findEntry(id);
  if (!entry) throw new Gone();
  const [{ client }] = await Promise.all([entry.load(), admit(app, id, place)]);
  app.keepData();
  if (entry.isOnDemand) app.noteMode(entry.id);
  return client;
}

export async function loadRunClient(app: App, id: string, place: Place): Promise<RunClient> {
  const { runs } = await loadClient(app, id, place);
  if (!runs) throw new Gone();
  return runs;
}

export async function loadOwnData(): Promise<Record<string, OwnData>> {
  const parts: Record<string, OwnData> = {};
  for (const { id, ownData } of ENTRIES) if (ownData) parts[id] = (await ownData()).ownData;
  return parts;
}

/** As in "world 5, wave 2, 1200 points". A daily run of another day says so first. */
export function stageAndScoreText(
  mode: string,
  { wave, score, day }: Pick<UnfinishedRun, "wave" | "score" | "day">,
): string {
  const age = day && day !== utcDay(Date.now()) && t("from {day}", { day: dayText(day) });
  return [age, findEntry(mode)?.stageText?.(wave), t("{count} point|{count} points", { count: score })]
    .filter(Boolean)
    .join(", ");
}
