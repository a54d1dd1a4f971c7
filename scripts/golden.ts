import { createHash } from "node:crypto";
import type { CampaignRules } from "../src/core/campaign/rules.ts";
import { loadSeason } from "../src/core/campaign/seasons/index.ts";
import type { CampaignState } from "../src/core/campaign/state.ts";
import { packRecord, unpackRecord } from "../src/core/engine/codec.ts";
import { dailySeed } from "../src/core/engine/daily-seed.ts";
import { LiveRun } from "../src/core/engine/live-run.ts";
import { below, between, openStream } from "../src/core/engine/random.ts";
import { newRecord, PAUSE, RETIRE, type PackedRecord, type RunSetup } from "../src/core/engine/record.ts";
import { replay } from "../src/core/engine/replay.ts";
import type { RunResult, RunState } from "../src/core/engine/ruleset.ts";
import { loadRules } from "../src/core/modes.ts";
import { Bot } from "../src/core/t9/bot.ts";
import { codeOfDigit } from "../src/core/t9/keypad.ts";
import { isT9Rules } from "../src/core/t9/rules.ts";
import type { T9Event } from "../src/core/t9/state.ts";
import { wardScore, type WardEvent, type WardState } from "../src/core/ward/rules.ts";
import { sha256Hex } from "../src/protocol/seeds.ts";

export interface Golden {
  record: PackedRecord;
  result: RunResult;
  /** Of every event, with where its target was and the score and lives at the time. */
  eventsSha256: string;
}

export interface SeasonSeal {
  version: 1;
  contentSha256: string;
  goldens: Golden[];
}

export const sealPath = (season: number): string => `tests/fixtures/seasons/${season}.json`;

/** It does not depend on the order of the fields. */
export function hashOfContent(content: object): string {
  return sha256Hex(JSON.stringify(Object.entries(content).sort(([a], [b]) => (a < b ? -1 : 1))));
}

/** The golden records hold the list of power-ups, since every kill rolls for each. */
export async function contentHash(season: number): Promise<string> {
  const content = Object.entries(await loadSeason(season)).filter(([name]) => name !== "powerUps");
  return hashOfContent(Object.fromEntries(content));
}

function t9Facts(event: T9Event, { tick, scoreTenths, lives }: CampaignState): unknown[] {
  const target = "target" in event ? event.target : null;
  const result = "result" in event ? event.result : "";
  return [tick, event.type, result, target?.text, target?.x, target?.y, target?.power, scoreTenths, lives];
}

function wardFacts({ type }: WardEvent, state: WardState): unknown[] {
  const { tick, chapter, word, marks, lives, charge } = state;
  return [tick, type, chapter, word, marks, lives, charge, wardScore(state)];
}

export async function goldenOf(packed: PackedRecord): Promise<Golden> {
  return goldenBy(isT9Rules(await loadRules(packed)) ? t9Facts : wardFacts, packed);
}

/** `facts` says what of each event is sealed. */
export async function goldenBy(
  facts: (event: never, state: never) => unknown[],
  packed: PackedRecord,
): Promise<Golden> {
  const rules = await loadRules(packed);
  const factsOf = facts as (event: unknown, state: RunState) => unknown[];
  const hash = createHash("sha256");
  const state = replay(rules, unpackRecord(packed), (event, now) => hash.update([...factsOf(event, now), ";"].join()));
  return { record: packed, result: rules.summarise(state), eventsSha256: hash.digest("hex") };
}

/** A bot with a bouncing keypad, which also pauses, daydreams and sometimes lets power-ups go. */
async function playCarelessly(setup: RunSetup, msPerKey: number, retireTick = Infinity): Promise<PackedRecord> {
  const rules = (await loadRules(setup)) as CampaignRules;
  const run = new LiveRun(rules, newRecord(setup));
  const bot = new Bot(rules, { msPerKey, wrongKeysPerThousand: 40, timing: "human", player: setup.seed });
  const random = openStream(setup.seed, "careless");
  while (run.state.outcome === null) {
    const digit = bot.nextPress(run.state);
    if (run.state.tick >= retireTick) run.input(RETIRE);
    if (digit === null) run.step();
    else run.input(codeOfDigit(digit));
    if (digit !== null && below(random, 20) === 0) {
      for (let wait = below(random, 7); wait > 0; wait--) run.step();
      run.input(codeOfDigit(digit));
    }
    if (below(random, 9000) === 0) run.input(PAUSE, between(random, 1, 500));
    if (run.state.targets.some(({ power }) => power) && below(random, 150) === 0)
      for (let wait = 0; wait < 150; wait++) run.step();
  }
  return packRecord(run.record);
}

export async function sealSeason(season: number): Promise<SeasonSeal> {
  const setupOf = (mode: string, index: number): RunSetup => ({ mode, season, seed: String(index).repeat(32) });
  const records = [
    await playCarelessly(setupOf("campaign", 1), 220),
    await playCarelessly(setupOf("campaign", 2), 650),
    await playCarelessly(setupOf("campaign", 3), 300, 4000),
    await playCarelessly(setupOf("bossrush", 4), 600),
    await playCarelessly({ mode: "daily", season, seed: dailySeed("2027-01-01") }, 300),
    await playCarelessly({ ...setupOf("practice", 5), setup: "60 cat door+moon wizard spell quick jinx lazy" }, 1500),
  ];
  return { version: 1, contentSha256: await contentHash(season), goldens: await Promise.all(records.map(goldenOf)) };
}
