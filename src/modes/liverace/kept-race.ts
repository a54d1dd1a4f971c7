import type { App } from "../../app/app.ts";
import type { RunController } from "../../app/run-controller.ts";
import { controllerFor, unfinishedIn } from "../../app/runs.ts";
import { unpackRecord } from "../../core/engine/codec.ts";
import { newRecord, TICK_MS, type RunRecord } from "../../core/engine/record.ts";
import { gameOf, RACE_GAME_NAMES, type RaceGameName } from "../../core/liverace/games.ts";
import { logged, within } from "../../platform/failures.ts";
import { selfSeed } from "../../protocol/seeds.ts";
import { loadFinishedRun } from "../../storage/history.ts";

const RACE_KEY = "liveRace";

/** What a reload needs to play on, even with no connection. */
export interface KeptRace {
  code: string;
  /** Quest unless given. */
  game?: RaceGameName;
  season: number;
  setup: string;
  seed: string;
  /** By the device's date. */
  startedAt: number;
}

export function keepRace({ store }: App, race: KeptRace): void {
  store.put(RACE_KEY, race).catch(logged("note the race, so a reload cannot return to it offline"));
}

export async function raceUnderWay({ store }: App): Promise<KeptRace | undefined> {
  const race = await within(store.get<KeptRace>(RACE_KEY)).catch(logged("look for a race under way"));
  const raceMs = Date.now() - (race?.startedAt ?? 0);
  return race && raceMs >= 0 && raceMs < gameOf(race).ticks * TICK_MS ? race : undefined;
}

function unfinishedRace(app: App, game?: RaceGameName): Promise<RunController | undefined> {
  return within(unfinishedIn(app, gameOf({ game }).mode.id)).catch(logged("look for an unfinished race"));
}

/** Puts a race that a closed page left unfinished into history. */
export async function retireCutOffRace(app: App): Promise<void> {
  for (const game of RACE_GAME_NAMES) await (await unfinishedRace(app, game))?.retire();
}

/** The same in every tab, so that a round is in history once. */
const runIdOf = ({ player }: App, seed: string): string => selfSeed(player.id, seed);

/** This device's run in that round, if it is in history. */
export async function finishedRace(app: App, seed: string): Promise<RunRecord | undefined> {
  const finished = await within(loadFinishedRun(app.store, runIdOf(app, seed))).catch(
    logged("look for the finished race"),
  );
  return finished && unpackRecord(finished.record);
}

/** This device's run in a round: as it was left, or new. One that has ended has only its record. */
export async function runIn(app: App, race: KeptRace): Promise<{ record: RunRecord; controller?: RunController }> {
  const { season, setup, seed } = race;
  const unfinished = await unfinishedRace(app, race.game);
  if (unfinished?.record.seed === seed) return { record: unfinished.record, controller: unfinished };
  if ((await unfinished?.retire()) === "takenOver") return runIn(app, race);
  const finished = await finishedRace(app, seed);
  if (finished) return { record: finished };
  const runId = runIdOf(app, seed);
  const record = newRecord({ mode: gameOf(race).mode.id, season, seed, setup });
  return { record, controller: await controllerFor(app, { head: { runId }, record, revision: 0 }) };
}
