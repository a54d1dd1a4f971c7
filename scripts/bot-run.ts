import { createHash } from "node:crypto";
import type { CampaignState } from "../src/core/campaign/state.ts";
import { packRecord } from "../src/core/engine/codec.ts";
import { dailySeed } from "../src/core/engine/daily-seed.ts";
import { LiveRun } from "../src/core/engine/live-run.ts";
import { RETIRE } from "../src/core/engine/record.ts";
import type { BotOptions } from "../src/core/engine/referee.ts";
import { replay } from "../src/core/engine/replay.ts";
import type { RunResult, RunState } from "../src/core/engine/ruleset.ts";
import type { Typist } from "../src/core/engine/typist.ts";
import { DEFAULT_MODE, modeNamed } from "../src/core/modes.ts";
import type { Credentials, SubmitRequest, Ticket } from "../src/protocol/api.ts";
import { utcDay } from "../src/protocol/days.ts";
import { selfSeed, sha256Hex } from "../src/protocol/seeds.ts";

export interface BotRunOptions<State> {
  mode?: string;
  season?: number;
  keysPerSecond?: number;
  errorRate?: number;
  timing?: BotOptions["timing"];
  /** A real person to play on letter keys, in place of the three above. */
  typist?: Typist;
  /** Any text. It decides the credentials and the bot's own gaps and slips. */
  player?: string;
  /** Tells apart runs that are otherwise the same. */
  run?: string;
  /** For the daily challenge; today unless given. */
  day?: string;
  ticket?: Ticket;
  /** Leaves the run unfinished there, or retires there if `retire` is set. */
  until?: (state: State) => boolean;
  retire?: boolean;
  /** The mode's own options, such as a story. */
  choices?: object;
}

function idFrom(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
}

/** A throwaway player: anyone who knows `name` can work out the secret. */
export function botPlayer(name: string): Credentials {
  return { id: idFrom("id", name), secret: idFrom("secret", name) };
}

/** Plays a run and gives the whole body of its submit. The same options give the same run. */
export async function botRun<State extends RunState = CampaignState>(
  options: BotRunOptions<State> = {},
): Promise<{ request: SubmitRequest; result: RunResult }> {
  const mode = modeNamed(options.mode ?? DEFAULT_MODE.id);
  const {
    season = mode.season,
    keysPerSecond = 3,
    errorRate = 0,
    timing = "human",
    player: name = "1",
    run = "",
    choices = {},
    ticket,
  } = options;
  const player = botPlayer(name);
  const day = mode.seedSource === "day" ? (options.day ?? utcDay(Date.now())) : null;
  const runId = ticket?.runId ?? idFrom("run", name, run, mode.id, season, keysPerSecond, errorRate, timing, day);
  const seed = day ? dailySeed(day) : (ticket?.seed ?? selfSeed(player.id, runId));
  const [usualRules, { referee }] = await Promise.all([mode.load(season), mode.referee()]);
  const setup = referee.botSetup?.(usualRules, choices, sha256Hex);
  const rules = await mode.load(season, setup);
  const record = referee.playBot(
    rules,
    { mode: mode.id, season, seed, setup },
    {
      msPerKey: Math.round(1000 / keysPerSecond),
      wrongKeysPerThousand: Math.round(errorRate * 1000),
      timing,
      typist: options.typist,
      player: name + run,
      choices,
    },
    options.until as BotRunOptions<RunState>["until"],
  );
  if (options.retire) new LiveRun(rules, record).input(RETIRE);
  return {
    request: { player, runId, ticket: ticket?.token, record: packRecord(record) },
    result: rules.summarise(replay(rules, record)),
  };
}
