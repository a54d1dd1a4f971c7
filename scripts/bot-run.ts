import { createHash } from "node:crypto";
import { playBot, type BotOptions } from "../src/core/campaign/bot.ts";
import { dailySeed } from "../src/core/campaign/daily.ts";
import { CURRENT_SEASON } from "../src/core/campaign/seasons/index.ts";
import type { CampaignState } from "../src/core/campaign/state.ts";
import { packRecord } from "../src/core/engine/codec.ts";
import { replay } from "../src/core/engine/replay.ts";
import type { RunResult } from "../src/core/engine/ruleset.ts";
import { LiveRun } from "../src/core/engine/live-run.ts";
import { RETIRE } from "../src/core/engine/record.ts";
import { loadRules, loadT9Rules } from "../src/core/modes.ts";
import { playWardBot } from "../src/core/ward/bot.ts";
import type { WardState } from "../src/core/ward/rules.ts";
import { WARD_SEASON } from "../src/core/ward/setup.ts";
import { SHIPPED_STORIES } from "../src/core/ward/stories/index.ts";
import type { Difficulty, Story, Way } from "../src/core/ward/story.ts";
import { setupFor } from "../src/protocol/stories.ts";
import type { Credentials, SubmitRequest, Ticket } from "../src/protocol/api.ts";
import { utcDay } from "../src/protocol/days.ts";
import { selfSeed } from "../src/protocol/seeds.ts";

export interface BotRunOptions {
  mode?: string;
  season?: number;
  keysPerSecond?: number;
  errorRate?: number;
  timing?: BotOptions["timing"];
  /** Any text. It decides the credentials and the bot's own gaps and slips. */
  player?: string;
  /** Tells apart runs that are otherwise the same. */
  run?: string;
  /** For the daily challenge; today unless given. */
  day?: string;
  ticket?: Ticket;
  /** Leaves the run unfinished there, or retires there if `retire` is set. */
  until?: (state: CampaignState) => boolean;
  untilInWard?: (state: WardState) => boolean;
  retire?: boolean;
  story?: Story;
  difficulty?: Difficulty;
  way?: Way;
}

function idFrom(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
}

/** A throwaway player: anyone who knows `name` can work out the secret. */
export function botPlayer(name: string): Credentials {
  return { id: idFrom("id", name), secret: idFrom("secret", name) };
}

/** Plays a run and gives the whole body of its submit. The same options give the same run. */
export async function botRun(options: BotRunOptions = {}): Promise<{ request: SubmitRequest; result: RunResult }> {
  const {
    mode = "campaign",
    season = mode === "ward" ? WARD_SEASON : CURRENT_SEASON,
    keysPerSecond = 3,
    errorRate = 0,
    timing = "human",
    player: name = "1",
    run = "",
    ticket,
  } = options;
  const player = botPlayer(name);
  const day = mode === "daily" ? (options.day ?? utcDay(Date.now())) : null;
  const runId = ticket?.runId ?? idFrom("run", name, run, mode, season, keysPerSecond, errorRate, timing, day);
  const seed = day ? dailySeed(day) : (ticket?.seed ?? selfSeed(player.id, runId));
  const rules = await loadRules({ mode, season });
  const bot = {
    msPerKey: Math.round(1000 / keysPerSecond),
    wrongKeysPerThousand: Math.round(errorRate * 1000),
    timing,
    player: name + run,
  };
  const record =
    mode === "ward"
      ? playWardBot(
          {
            mode,
            season,
            seed,
            setup: setupFor(
              options.story ?? SHIPPED_STORIES[0]!,
              options.difficulty ?? "normal",
              options.way ?? "lamp",
            ),
          },
          bot,
          options.untilInWard,
        )
      : playBot(await loadT9Rules({ mode, season }), { mode, season, seed }, bot, options.until);
  if (options.retire) new LiveRun(rules, record).input(RETIRE);
  return {
    request: { player, runId, ticket: ticket?.token, record: packRecord(record) },
    result: rules.summarise(replay(rules, record)),
  };
}
