import { RecordError } from "../engine/record.ts";
import { idsOf } from "../engine/table.ts";
import { WAVES_PER_WORLD, type Stage } from "../t9/stage.ts";
import type { Tuning } from "./game.ts";
import type { Plan } from "./state.ts";

/** What tells Quest from its daily. */
export interface Course {
  stagesOf(tuning: Tuning): Stage[];
  /** It needs no run, so a screen can show it beforehand. */
  plan(tuning: Tuning, seed: string, curse: number): Plan;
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
  stagesOf: ({ bosses }) => stagesOfWorlds(idsOf(bosses).length),

  plan({ breeds, bosses, curses, pressurePercent, bossPressurePercent }, _seed, curse) {
    if (curse > idsOf(curses).length)
      throw new RecordError("bad_record", "The run's record names a language or a curse that is not known here.");
    return {
      isDaily: false,
      curses: idsOf(curses).slice(0, curse),
      spells: [],
      bosses: idsOf(bosses),
      debuts: idsOf(breeds).map((breed) => ({ breed, wave: breeds[breed].firstWave })),
      pressurePercent,
      bossPressurePercent,
    };
  },
};
