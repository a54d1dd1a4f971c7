import { RecordError } from "../engine/record.ts";
import { idsOf } from "../engine/table.ts";
import { WAVES_PER_WORLD, type Stage } from "../t9/stage.ts";
import type { Season, Tuning } from "./game.ts";
import type { QuestSetup } from "./setup.ts";
import type { Plan } from "./state.ts";

/** What tells Quest from its daily. */
export interface Course {
  stagesOf(tuning: Tuning): Stage[];
  /** It needs no run, so a screen can show it beforehand. */
  plan(season: Season, seed: string, setup: QuestSetup): Plan;
}

export function stagesOfWorlds(worlds: number): Stage[] {
  const stages: Stage[] = [];
  for (let world = 1; world <= worlds; world++) {
    const lastWave = world * WAVES_PER_WORLD;
    for (let wave = lastWave - WAVES_PER_WORLD + 1; wave <= lastWave; wave++)
      stages.push({ kind: "wave", world, wave });
    stages.push({ kind: "boss", world, wave: lastWave });
  }
  return stages;
}

export const course: Course = {
  stagesOf: ({ longestWords }) => stagesOfWorlds(longestWords.length),

  plan(season, _seed, { curse, wizard, level }) {
    const { curses, road, pressurePercent, bossPressurePercent } = season;
    const wizardId = road && idsOf(road.wizards)[wizard];
    if (curse > idsOf(curses).length)
      throw new RecordError("bad_record", "The run's record names a language or a curse that is not known here.");
    if ((wizard > 0 && !wizardId) || level > (road?.levels.length ?? 0))
      throw new RecordError("bad_record", "The run's record names a wizard or a level that its season does not have.");
    return {
      isDaily: false,
      curses: idsOf(curses).slice(0, curse),
      wizard: wizardId ?? null,
      level,
      spells: wizardId ? [road.wizards[wizardId].spell] : [],
      ...season.director.outline(season),
      pressurePercent,
      bossPressurePercent,
    };
  },
};
