import type { CampaignRules } from "./campaign/rules.ts";
import type { Tuning } from "./campaign/season.ts";
import { loadSeason } from "./campaign/seasons/index.ts";
import { bossRushStages, campaignStages, dailyStages, lessonStages, type Stage } from "./campaign/stages.ts";
import { RecordError, type RunSetup } from "./engine/record.ts";

interface ModeEntry {
  title: string;
  /** The least score that its board takes; null if it has no board. */
  minRankedScore: number | null;
  setsRecords: boolean;
  load(season: number): Promise<CampaignRules>;
}

function t9Rules(stagesOf: (tuning: Tuning) => Stage[]): ModeEntry["load"] {
  return async (number) => {
    const [{ campaignRules }, season] = await Promise.all([import("./campaign/rules.ts"), loadSeason(number)]);
    return campaignRules(season, stagesOf(season));
  };
}

export const MODES = {
  campaign: { title: "Campaign", minRankedScore: 1000, setsRecords: true, load: t9Rules(campaignStages) },
  daily: { title: "Daily challenge", minRankedScore: 0, setsRecords: true, load: t9Rules(dailyStages) },
  bossrush: { title: "Boss rush", minRankedScore: null, setsRecords: false, load: t9Rules(bossRushStages) },
  practice: { title: "Practice", minRankedScore: null, setsRecords: false, load: t9Rules(lessonStages) },
  tutorial: { title: "Tutorial", minRankedScore: null, setsRecords: false, load: t9Rules(lessonStages) },
} satisfies Record<string, ModeEntry>;

export type Mode = keyof typeof MODES;

export function isMode(name: string): name is Mode {
  return Object.keys(MODES).includes(name);
}

export function modeNamed(name: string): ModeEntry {
  if (!isMode(name)) throw new RecordError("unknown_mode", `There is no mode called "${name}".`);
  return MODES[name];
}

export async function loadRules({ mode, season }: Pick<RunSetup, "mode" | "season">): Promise<CampaignRules> {
  return modeNamed(mode).load(season);
}

export function qualifiesForBoard(mode: string, score: number): boolean {
  const { minRankedScore } = modeNamed(mode);
  return minRankedScore !== null && score >= minRankedScore;
}
