import type { Tuning } from "./season.ts";

export const WAVES_PER_WORLD = 10;

export interface Stage {
  kind: "wave" | "boss" | "lesson";
  /** From 1. */
  world: number;
  /** 1-50 across the campaign. A boss has the number of the wave before it. */
  wave: number;
}

export function worldOfWave(wave: number): number {
  return Math.ceil(wave / WAVES_PER_WORLD);
}

/** 1-10. */
export function waveInWorld(wave: number): number {
  return ((wave - 1) % WAVES_PER_WORLD) + 1;
}

function waveStage(wave: number): Stage {
  return { kind: "wave", world: worldOfWave(wave), wave };
}

function bossStage(world: number): Stage {
  return { kind: "boss", world, wave: world * WAVES_PER_WORLD };
}

export function campaignStages(tuning: Tuning): Stage[] {
  const stages: Stage[] = [];
  for (let wave = 1; wave <= tuning.worlds.length * WAVES_PER_WORLD; wave++) {
    stages.push(waveStage(wave));
    if (waveInWorld(wave) === WAVES_PER_WORLD) stages.push(bossStage(worldOfWave(wave)));
  }
  return stages;
}

export function bossRushStages(tuning: Tuning): Stage[] {
  return tuning.worlds.map((_, index) => bossStage(index + 1));
}

export function dailyStages(tuning: Tuning): Stage[] {
  return [...tuning.dailyWaves.map(waveStage), bossStage(tuning.dailyBossWorld)];
}

export function lessonStages(): Stage[] {
  return [{ kind: "lesson", world: 1, wave: 1 }];
}
