import type { CampaignRules } from "./campaign/rules.ts";
import type { Tuning } from "./campaign/season.ts";
import { loadSeason } from "./campaign/seasons/index.ts";
import { bossRushStages, campaignStages, dailyStages, lessonStages, type Stage } from "./campaign/stages.ts";
import { RecordError, type RunSetup } from "./engine/record.ts";
import type { Ruleset, RunResult } from "./engine/ruleset.ts";
import { WARD_SEASON } from "./ward/setup.ts";

interface ModeEntry {
  title: string;
  /** The least score that its board takes; null if it has no board. */
  minRankedScore: number | null;
  setsRecords: boolean;
  ranksOnlyWins?: boolean;
  load(season: number): Promise<Ruleset>;
}

function t9Rules(stagesOf: (tuning: Tuning) => Stage[]): ModeEntry["load"] {
  return async (number) => {
    const [{ campaignRules }, season] = await Promise.all([import("./campaign/rules.ts"), loadSeason(number)]);
    return campaignRules(season, stagesOf(season));
  };
}

async function loadWardRules(season: number): Promise<Ruleset> {
  if (season !== WARD_SEASON)
    throw new RecordError("unknown_season", `Night Ward's season ${season} is not known here.`);
  return (await import("./ward/rules.ts")).wardRules;
}

/** The modes whose runs go to history. Word Hunt keeps its missions in each child's profile. */
export const MODES = {
  campaign: { title: "Campaign", minRankedScore: 1000, setsRecords: true, load: t9Rules(campaignStages) },
  daily: { title: "Daily challenge", minRankedScore: 0, setsRecords: true, load: t9Rules(dailyStages) },
  bossrush: { title: "Boss rush", minRankedScore: null, setsRecords: false, load: t9Rules(bossRushStages) },
  practice: { title: "Practice", minRankedScore: null, setsRecords: false, load: t9Rules(lessonStages) },
  tutorial: { title: "Tutorial", minRankedScore: null, setsRecords: false, load: t9Rules(lessonStages) },
  ward: { title: "Night Ward", minRankedScore: 0, ranksOnlyWins: true, setsRecords: false, load: loadWardRules },
} satisfies Record<string, ModeEntry>;

export type Mode = keyof typeof MODES;

export function isMode(name: string): name is Mode {
  return Object.keys(MODES).includes(name);
}

export function modeNamed(name: string): ModeEntry {
  if (!isMode(name)) throw new RecordError("unknown_mode", `There is no mode called "${name}".`);
  return MODES[name];
}

export async function loadRules({ mode, season }: Pick<RunSetup, "mode" | "season">): Promise<Ruleset> {
  return modeNamed(mode).load(season);
}

/** For code that knows the T9 state: every mode but Night Ward. */
export async function loadT9Rules(run: Pick<RunSetup, "mode" | "season">): Promise<CampaignRules> {
  if (run.mode === "ward") throw new RecordError("bad_record", "A Night Ward run is no T9 run.");
  return (await loadRules(run)) as CampaignRules;
}

export function qualifiesForBoard(mode: string, { score, outcome }: Pick<RunResult, "score" | "outcome">): boolean {
  const { minRankedScore, ranksOnlyWins } = modeNamed(mode);
  return minRankedScore !== null && score >= minRankedScore && (outcome === "win" || !ranksOnlyWins);
}
