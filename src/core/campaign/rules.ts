import { openStream } from "../engine/random.ts";
import { PAUSE, RecordError, RETIRE, type RunSetup } from "../engine/record.ts";
import type { Outcome } from "../engine/ruleset.ts";
import { ENGLISH } from "../languages/en.ts";
import type { Language } from "../languages/language.ts";
import { keyOf } from "../t9/keys.ts";
import type { T9Rules } from "../t9/rules.ts";
import type { Stage } from "../t9/stage.ts";
import { scoreOf } from "../t9/state.ts";
import { coast } from "./coasting.ts";
import { dealBoss, dealWave } from "./dealing.ts";
import { move, resolveLandings, spawnEnemy, spawnSentence } from "./field.ts";
import { dealLesson } from "./lesson.ts";
import { runTimers } from "./power-ups.ts";
import type { Season } from "./season.ts";
import type { CampaignListener, CampaignState } from "./state.ts";
import { pressKey } from "./typing.ts";

export interface CampaignRules extends T9Rules<CampaignState> {
  readonly season: Season;
}

function initialState(season: Season, language: Language, stage: Stage, run: RunSetup): CampaignState {
  const lesson = stage.kind === "lesson" ? dealLesson(season, language, run) : null;
  if (!lesson && run.setup !== undefined) throw new RecordError("bad_record", `A ${run.mode} record takes no setup.`);
  return {
    tick: 0,
    outcome: null,
    language,
    seed: run.seed,
    stageIndex: 0,
    stage,
    bannerTicks: 0,
    dealt: lesson?.dealt ?? [],
    spawned: 0,
    ticksToSpawn: 0,
    bossHealth: 0,
    targets: [],
    lock: null,
    nextId: 1,
    lives: season.lives,
    scoreTenths: 0,
    combo: 0,
    multiplierTenths: season.baseMultiplier,
    keys: 0,
    lastKey: 0,
    lastKeyTick: 0,
    lastKeyFinishedWord: false,
    hasSlipped: false,
    halfSpeedTicks: 0,
    halfLengthTicks: 0,
    announcement: null,
    announcementTicks: 0,
    lessonPace: lesson?.pace ?? 0,
    drops: openStream(run.seed, "drops"),
    halfWords: openStream(run.seed, "halves"),
  };
}

function beginStage(season: Season, state: CampaignState, stage: Stage, listener?: CampaignListener): void {
  state.stage = stage;
  state.bannerTicks = season.bannerTicks;
  state.spawned = 0;
  state.ticksToSpawn = 0;
  state.bossHealth = stage.kind === "boss" ? season.worlds[stage.world - 1]!.bossHealth : 0;
  if (stage.kind === "boss") state.dealt = dealBoss(season, state.seed, stage);
  if (stage.kind === "wave") state.dealt = dealWave(season, state.seed, stage);
  listener?.({ type: "banner", stage }, state);
}

function isStageCleared(state: CampaignState): boolean {
  if (state.targets.length > 0) return false;
  return state.stage.kind === "boss"
    ? state.bossHealth === 0
    : state.spawned === state.dealt.length && state.announcementTicks === 0;
}

function end(state: CampaignState, outcome: Outcome, listener?: CampaignListener): void {
  state.outcome = outcome;
  state.announcement = null;
  state.announcementTicks = 0;
  listener?.({ type: "end" }, state);
}

/** The campaign's rules, played through a list of stages. */
export function campaignRules(season: Season, stages: readonly Stage[], language = ENGLISH): CampaignRules {
  return {
    language,
    season,
    stages,

    start(run, listener) {
      const state = initialState(season, language, stages[0]!, run);
      beginStage(season, state, state.stage, listener);
      return state;
    },

    apply(state, input, listener) {
      const { code, value } = input;
      const key = keyOf(language, input);
      if (code === PAUSE) listener?.({ type: "pause", ticks: value }, state);
      else if (code === RETIRE) end(state, "gameover", listener);
      else if (key === null || state.bannerTicks > 0) return false;
      else pressKey(season, state, key, listener);
      return true;
    },

    step(state, listener) {
      state.tick++;
      if (state.bannerTicks > 0) {
        if (--state.bannerTicks === 0) listener?.({ type: "stageStart", stage: state.stage }, state);
        return;
      }

      if (state.stage.kind === "boss") {
        spawnSentence(state, listener);
      } else {
        runTimers(state, listener);
        spawnEnemy(season, state, listener);
      }
      if (move(season, state)) resolveLandings(season, state, listener);

      if (state.lives === 0) return end(state, "gameover", listener);
      if (!isStageCleared(state)) return;
      listener?.({ type: "stageEnd", stage: state.stage }, state);
      const next = stages[state.stageIndex + 1];
      if (!next) return end(state, "win", listener);
      state.stageIndex++;
      beginStage(season, state, next, listener);
    },

    coast: (state, ticks) => coast(season, state, ticks),

    summarise(state) {
      return {
        outcome: state.outcome,
        score: scoreOf(state),
        wave: state.stage.wave,
        ticks: state.tick,
        keys: state.keys,
      };
    },

    async digest(record) {
      const { digestOf, reportRun } = await import("../t9/statistics/report.ts");
      return digestOf(reportRun(this, record));
    },
  };
}
