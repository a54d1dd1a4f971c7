import { bossRush } from "./bossrush/mode.ts";
import { campaign } from "./campaign/mode.ts";
import { daily } from "./daily/mode.ts";
import { dailyQuest } from "./dailyquest/mode.ts";
import { dailySprint } from "./dailysprint/mode.ts";
import type { ModeRules } from "./engine/mode-rules.ts";
import type { Mode } from "./engine/mode.ts";
import { RecordError } from "./engine/record-error.ts";
import type { RunSetup } from "./engine/record.ts";
import { learn } from "./learn/mode.ts";
import { liveRace } from "./liverace/mode.ts";
import { practice } from "./practice/mode.ts";
import { quest } from "./quest/mode.ts";
import { sprint } from "./sprint/mode.ts";
import { sprintRace } from "./sprintrace/mode.ts";
import { tutorial } from "./tutorial/mode.ts";
import { ward } from "./ward/mode.ts";

/** The modes whose runs are recorded. */
export const MODES: readonly Mode[] = [
  campaign,
  daily,
  bossRush,
  practice,
  tutorial,
  ward,
  quest,
  dailyQuest,
  liveRace,
  learn,
  sprint,
  dailySprint,
  sprintRace,
];

/** What the API and the bot mean when no mode is named. */
export const DEFAULT_MODE: Mode = campaign;

export function findMode(id: string | undefined): Mode | undefined {
  return MODES.find((mode) => mode.id === id);
}

export function modeNamed(id: string): Mode {
  const mode = findMode(id);
  if (!mode) throw new RecordError("unknown_mode", `There is no mode called "${id}".`);
  return mode;
}

export async function loadRules({ mode, season, setup }: Omit<RunSetup, "seed">): Promise<ModeRules> {
  return modeNamed(mode).load(season, setup);
}
