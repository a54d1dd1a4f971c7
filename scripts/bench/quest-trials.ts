import { dailySeed } from "../../src/core/engine/daily-seed.ts";
import { TICK_MS, type RunRecord } from "../../src/core/engine/record.ts";
import { playQuestBot, type BotChoices } from "../../src/core/quest/bot/bot.ts";
import { quest } from "../../src/core/quest/mode.ts";
import type { QuestRules } from "../../src/core/quest/rules.ts";
import { packSetup, type LanguageCode } from "../../src/core/quest/setup.ts";
import type { QuestListener, QuestState } from "../../src/core/quest/state.ts";
import { WAVES_PER_WORLD } from "../../src/core/t9/stage.ts";
import { scoreOf } from "../../src/core/t9/state.ts";
import { sha256Hex } from "../../src/protocol/seeds.ts";
import { median } from "./measure.ts";

const RUNS = 100;
export const TICKS_PER_MINUTE = 60_000 / TICK_MS;

export interface Trial extends BotChoices {
  errorRate?: number;
  /** Stops each run after this many stages. */
  stages?: number;
  runs?: number;
}

export interface Played {
  end: QuestState;
  record: RunRecord;
  /** When the pace first came within 15% of the bot's. */
  placedTick: number;
  /** When the first boss fell, if the score was by then enough for a board. */
  bossTick: number;
  /** Outside banners and cards. */
  playTicks: number;
  emptyTicks: number;
  /** For each wave that was begun, whether a word reached the lowest third. */
  wasLow: boolean[];
  fightTicks: number[];
}

export function playOne(rules: QuestRules, keysPerSecond: number, trial: Trial, player: number): Played {
  const { errorRate = 0.03, stages } = trial;
  const isDaily = rules.stages.length === WAVES_PER_WORLD + 1;
  const seed = isDaily ? dailySeed(String(20_270_000 + player)) : sha256Hex(`balance ${player}`).slice(0, 32);
  const seen = { placedTick: Infinity, bossTick: Infinity, playTicks: 0, emptyTicks: 0 };
  const wasLow: boolean[] = [];
  const fightTicks: number[] = [];
  let end!: QuestState;
  let startTick = 0;
  let emptySince: number | null = null;
  const listener: QuestListener = (event, state) => {
    const { tick, stage } = (end = state);
    if (emptySince !== null) seen.emptyTicks += tick - emptySince;
    if (event.type === "stageStart") startTick = tick;
    const isPlaying = state.bannerTicks === 0 && event.type !== "stageEnd" && event.type !== "pick";
    emptySince = isPlaying && state.targets.length === 0 ? tick : null;
    if (event.type === "stageStart" && !state.fight) wasLow.push(false);
    if (event.type === "danger" && !state.fight) wasLow[stage.wave - 1] = true;
    if (event.type === "pace" && Math.abs(state.pace / (100 * keysPerSecond) - 1) <= 0.15)
      seen.placedTick = Math.min(seen.placedTick, tick);
    if (event.type === "stageEnd" || (event.type === "end" && state.lives === 0)) seen.playTicks += tick - startTick;
    if (event.type !== "stageEnd" || !state.fight) return;
    fightTicks.push(tick - startTick);
    if (stage.world === 1 && scoreOf(state) >= quest.boards!.minScore) seen.bossTick = tick;
  };
  const record = playQuestBot(
    rules,
    {
      mode: quest.id,
      season: quest.season,
      seed,
      setup: packSetup({ ...trial, language: rules.language.code as LanguageCode }),
    },
    {
      msPerKey: Math.round(1000 / keysPerSecond),
      wrongKeysPerThousand: errorRate * 1000,
      timing: "human",
      player: `${keysPerSecond} ${player}`,
      choices: trial,
    },
    stages ? ({ stageIndex }) => stageIndex >= stages : undefined,
    listener,
  );
  return { ...seen, end, record, wasLow, fightTicks };
}

export function playTrial(rules: QuestRules, keysPerSecond: number, trial: Trial = {}): Played[] {
  return Array.from({ length: trial.runs ?? RUNS }, (_, player) => playOne(rules, keysPerSecond, trial, player));
}

export const isWin = ({ end }: Played): boolean => end.outcome === "win";
export const medianScore = (runs: Played[]): number => median(runs.map(({ end }) => scoreOf(end)));
export const winMinutes = (runs: Played[]): number[] =>
  runs.filter(isWin).map(({ end }) => end.tick / TICKS_PER_MINUTE);
