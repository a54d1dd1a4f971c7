import type { Range, Tuning } from "../../season.ts";

function waves(early: Range, middle: Range, late: Range): Range[] {
  return [early, early, early, middle, middle, middle, middle, late, late, late];
}

export const tuning: Tuning = {
  fieldWidth: 240_000,
  fallDistance: 274_000,
  lives: 3,
  bannerTicks: 61,
  enemiesPerWave: 20,
  spawnTicks: 55,
  fallSpeeds: [0, 0, 990, 990, 990, 672, 489, 375, 297, 242, 202, 171, 147],
  speedSpreadPercent: 20,
  letterWidth: 7000,
  bounceTicks: 4,
  finalBounceTicks: 2,
  baseMultiplier: 10,
  multiplierStep: 1,
  powerUps: ["extraLife", "halfSpeed", "halfLength", "screenWipe"],
  dropPercent: 1,
  powerUpLengths: [2, 3],
  powerUpSpeed: 660,
  powerUpMinTicks: 121,
  powerUpMinY: 12_000,
  announcementTicks: 61,
  effectTicks: 303,
  worlds: [
    { waveLengths: waves([2, 4], [3, 5], [4, 6]), bossHealth: 3, sentenceKeys: [10, 22], bossSpeed: 990 },
    { waveLengths: waves([4, 6], [5, 7], [6, 8]), bossHealth: 5, sentenceKeys: [23, 40], bossSpeed: 495 },
    { waveLengths: waves([6, 8], [7, 9], [8, 10]), bossHealth: 7, sentenceKeys: [35, 55], bossSpeed: 330 },
    { waveLengths: waves([8, 10], [9, 11], [10, 12]), bossHealth: 9, sentenceKeys: [50, 75], bossSpeed: 248 },
    { waveLengths: waves([10, 12], [10, 12], [10, 12]), bossHealth: 11, sentenceKeys: [70, 110], bossSpeed: 198 },
  ],
  dailyWaves: [3, 8, 13, 18, 23],
  dailyBossWorld: 2,
};
