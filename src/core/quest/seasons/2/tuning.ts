import { table } from "../../../engine/table.ts";
import type { Road, Tuning } from "../../game.ts";
import { HAZARDS } from "./hazards.ts";
import { LEVELS } from "./levels.ts";
import { MONSTERS } from "./monsters.ts";
import { RELICS, SHRINES } from "./relics.ts";
import { SPELLS } from "./spells/index.ts";
import { WIZARDS } from "./wizards.ts";

export const road: Road = {
  wizards: WIZARDS,
  worlds: {
    wood: { boss: "toad", hazard: "gnats", breeds: [], crowdPercent: 100 },
    caves: { boss: "spinner", hazard: "rockfall", breeds: ["armoured", "splitter"], crowdPercent: 100 },
    deep: { boss: "kraken", hazard: "tide", breeds: ["jelly", "mimic"], crowdPercent: 100 },
    peaks: { boss: "cinderwing", hazard: "eruption", breeds: ["imp", "keg"], crowdPercent: 100 },
    dunes: { boss: "sphinx", hazard: "sandstorm", breeds: ["scarab", "herald"], crowdPercent: 100 },
    tundra: { boss: "yeti", hazard: "sleet", breeds: ["wolf", "brute"], crowdPercent: 100 },
    crypt: { boss: "lich", hazard: "haunting", breeds: ["ghost", "armoured"], crowdPercent: 100 },
    citadel: { boss: "unspeller", hazard: "eclipse", breeds: ["knight"], crowdPercent: 100 },
  },
  hazards: HAZARDS,
  relics: RELICS,
  shrines: SHRINES,
  levels: LEVELS,
  slots: 6,
  forkWave: 6,
  elitePercent: 115,
};

export const tuning: Tuning = {
  fieldWidth: 240_000,
  fallDistance: 274_000,
  bounceTicks: 4,
  finalBounceTicks: 2,
  effectTicks: 303,
  // A boss's health follows the pace, and is in the state.
  worlds: [],
  lives: 3,
  maxLives: 5,
  bannerTicks: 40,
  tipBannerTicks: 110,
  openingTicks: 1,
  restTicks: 30,
  lingerTicks: { wave: 10, boss: 80 },

  pace: { start: 80, min: 30, max: 2000, upPercent: 30, downPercent: 10 },
  placement: [
    { enemies: 1, fallPercent: 200 },
    { enemies: 2, fallPercent: 150 },
    { enemies: 3, fallPercent: 125 },
  ],
  waveTicks: [480, 370, 310, 270, 240, 215],
  pressurePercent: [100, 142, 205, 298, 425, 585],
  swellPercent: [88, 96, 100, 108, 92, 102, 110, 94, 104, 112],
  pressureByPace: [
    [60, 125],
    [105, 108],
    [180, 107],
    [270, 107],
    [440, 106],
    [700, 93],
  ],
  longestWordTicks: 106,
  longestWords: [6, 7, 8, 10, 12],
  slackTicks: [200, 185, 155, 120, 75, 40],
  fallTypingPercent: 150,

  maxEnemies: 6,
  letterWidth: 7000,
  rowHeight: 30_000,
  hurriedFallPercent: 60,

  breeds: MONSTERS,
  runnerFallPercent: 55,
  runnerTicks: 20,
  flyerTicks: 180,
  ghostShownTicks: 60,
  ghostHiddenTicks: 36,
  heraldSpeedPercent: 130,
  heraldFallPercent: 150,
  twinsBonusPercent: 200,
  flyerBonusPercent: 400,

  bosses: {
    toad: {
      phases: [
        { heads: 1, summons: true },
        { heads: 1, fires: true },
      ],
      fightTicks: 950,
      sentenceTicks: 200,
      speedPercent: 100,
    },
    spinner: {
      phases: [
        { heads: 1, veils: true },
        { heads: 1, veils: true, fires: true },
      ],
      fightTicks: 1400,
      sentenceTicks: 230,
      speedPercent: 100,
    },
    kraken: {
      phases: [{ heads: 1, fires: true }, { heads: 2 }],
      fightTicks: 1400,
      sentenceTicks: 140,
      speedPercent: 100,
    },
    cinderwing: {
      phases: [
        { heads: 1, lunges: true },
        { heads: 1, lunges: true, fires: true },
      ],
      fightTicks: 1400,
      sentenceTicks: 230,
      speedPercent: 105,
    },
    sphinx: {
      phases: [
        { heads: 1, riddles: true },
        { heads: 1, riddles: true, summons: true, minion: "scarab" },
      ],
      fightTicks: 1150,
      sentenceTicks: 200,
      speedPercent: 100,
    },
    yeti: {
      phases: [
        { heads: 1, stomps: true },
        { heads: 1, stomps: true, summons: true, minion: "wolf" },
      ],
      fightTicks: 1200,
      sentenceTicks: 200,
      speedPercent: 90,
    },
    lich: {
      phases: [
        { heads: 1, seals: true, fires: true },
        { heads: 1, seals: true, summons: true, minion: "ghost" },
      ],
      fightTicks: 1150,
      sentenceTicks: 200,
      speedPercent: 90,
    },
    unspeller: {
      phases: [
        { heads: 1, seals: true, summons: true },
        { heads: 2, seals: true },
        { heads: 1, seals: true, veils: true, lunges: true, fires: true },
      ],
      fightTicks: 1750,
      sentenceTicks: 150,
      speedPercent: 100,
    },
  },
  bossPressurePercent: [95, 125, 175, 200, 340],
  sentenceGraceTicks: 30,
  partsFirstKeys: true,
  minionTicks: 130,
  bossBonusTicks: 450,

  baseMultiplier: 10,
  multiplierStep: 2,
  maxMultiplier: 80,
  slipCostPercent: 35,
  runOn: { speedPercent: 10, ticks: 25, keys: 7, afterKeys: 4 },

  dropTicks: 2300,
  flyerDropPercent: 35,
  dropWeights: table({ extraLife: 1, halfSpeed: 5, halfLength: 5, screenWipe: 4 }),
  announcementTicks: 30,

  spells: SPELLS,
  draftWaves: [2, 5, 8],
  schoolBonusPercent: 10,
  fullChargeTicks: 700,
  chargePercentByRank: [100, 120, 140],

  uncursed: {
    fallSpeedPercent: 100,
    dropPercent: 100,
    strangerPercent: 100,
    stumbles: false,
    chargePercent: 100,
    bossSpeedPercent: 100,
    wavePercent: 100,
    cards: 3,
    easePercent: 7,
    livesFromBoss: 1,
  },
  curses: table({
    haste: { fallSpeedPercent: 110 },
    famine: { dropPercent: 50 },
    menagerie: { strangerPercent: 150 },
    stumble: { stumbles: true },
    drought: { chargePercent: 70 },
    tyranny: { bossSpeedPercent: 114 },
    swarm: { wavePercent: 115 },
    blinkers: { cards: 2 },
    grudge: { easePercent: 4 },
    frailty: { livesFromBoss: 0 },
  }),
  curseScorePercent: 15,

  road,

  daily: { passiveSpells: 1, debutWaves: [3, 7], pressurePercent: [135, 270], bossPressurePercent: 150 },
};
