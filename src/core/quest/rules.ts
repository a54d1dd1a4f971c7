import { openStream } from "../engine/random.ts";
import { PAUSE, RecordError, RETIRE, type Input, type RunSetup } from "../engine/record.ts";
import { keyOf, type Key } from "../t9/keys.ts";
import type { T9Rules } from "../t9/rules.ts";
import type { Stage } from "../t9/stage.ts";
import { scoreOf } from "../t9/state.ts";
import { runArrivals } from "./arrivals.ts";
import { speak, wantsToSpeak } from "./bosses.ts";
import { coast } from "./coasting.ts";
import type { Course } from "./course.ts";
import { passCards, takeCard, typeOnCards } from "./draft.ts";
import { moveField, runPulse } from "./field.ts";
import type { Game, Season } from "./game.ts";
import { byHook, learn } from "./hooks.ts";
import { CAST, PASS, PICK, STATS, type Stat } from "./ids.ts";
import { runTimers } from "./power-ups.ts";
import { unpackSetup } from "./setup.ts";
import { beginStage, endBanner, endRun, endStage, isStageCleared, moveOn } from "./stages.ts";
import type { QuestEvent, QuestState } from "./state.ts";
import { castSpell, pressKey } from "./typing.ts";

export interface QuestRules extends T9Rules<QuestState, QuestEvent> {
  readonly season: Season;
  readonly course: Course;
}

function initialState(season: Season, course: Course, stage: Stage, { seed, setup }: RunSetup): QuestState {
  const { language } = season.lexicon;
  const chosen = unpackSetup(setup);
  if (chosen.language !== language.code)
    throw new RecordError("bad_record", `The run is in "${chosen.language}", and these rules in "${language.code}".`);
  const plan = course.plan(season, seed, chosen);
  const perks = {} as Record<Stat, number>;
  for (const stat of STATS) perks[stat] = 0;
  return {
    tick: 0,
    outcome: null,
    language,
    stageIndex: 0,
    stage,
    bannerTicks: 0,
    dealt: [],
    spawned: 0,
    bossHealth: 0,
    targets: [],
    lock: null,
    nextId: 1,
    lives: season.lives,
    scoreTenths: 0,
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
    seed,
    plan,
    hardship: plan.curses.reduce((sum, id) => ({ ...sum, ...season.curses[id] }), season.uncursed),
    perks,
    route: plan.worlds.slice(),
    world: plan.worlds[0]!,
    pace: season.pace.start,
    measuredKeys: 0,
    measuredTicks: 0,
    clockTicks: 0,
    longestWord: 0,
    debut: null,
    fight: null,
    isDrafting: false,
    choice: null,
    choicesDue: [],
    drafts: 0,
    spells: [],
    sealed: null,
    wizard: null,
    relics: [],
    shrines: [],
    elite: null,
    forces: [],
    hooked: byHook([]),
    pulseTicks: 0,
    hazard: "calm",
    windPercent: 100,
    chainLetter: "",
    multiplierFloor: season.baseMultiplier,
    multiplierCeiling: season.maxMultiplier,
    clearedTicks: 0,
    chargeTicks: 0,
    freezeTicks: 0,
    runOnTicks: 0,
    keysSinceSlip: 0,
    restTicks: 0,
    spareLetters: "",
    luck: openStream(seed, "luck"),
  };
}

function applyToCards(game: Game, stages: readonly Stage[], { code, value }: Input, key: Key | null): boolean {
  const { state } = game;
  const isKey = key !== null;
  const card = isKey ? typeOnCards(game, key) : code === PICK ? state.targets[value] : null;
  if (card) takeCard(game, card);
  else if (code === PASS && value === 0 && state.choice !== "signpost") passCards(game);
  else return isKey;
  moveOn(game, stages);
  return true;
}

function playTick(game: Game, stages: readonly Stage[]): void {
  const { season, state } = game;
  runTimers(game);
  if (state.restTicks > 0) state.restTicks--;
  else {
    runArrivals(game);
    if (state.fight && wantsToSpeak(game, state.fight)) speak(game, state.fight);
  }
  runPulse(game);
  moveField(game);
  if (state.lives === 0) endRun(game, "gameover");
  else if (isStageCleared(state) && state.clearedTicks++ >= (season.lingerTicks?.[state.fight ? "boss" : "wave"] ?? 0))
    endStage(game, stages);
}

export function questRules(season: Season, course: Course): QuestRules {
  const stages = course.stagesOf(season);
  return {
    language: season.lexicon.language,
    season,
    stages,
    course,

    start(run, listener) {
      const game = { season, state: initialState(season, course, stages[0]!, run), listener };
      for (const id of game.state.plan.spells) learn(game, id);
      season.director.setOut?.(game);
      beginStage(game, stages, 0);
      return game.state;
    },

    apply(state, input, listener) {
      const game = { season, state, listener };
      const { code, value } = input;
      const key = keyOf(state.language, input);
      if (code === PAUSE) listener?.({ type: "pause", ticks: value }, state);
      else if (code === RETIRE) endRun(game, "gameover");
      else if (state.isDrafting) return applyToCards(game, stages, input, key);
      else if (state.bannerTicks > 0) return false;
      else if (key === null) return code === CAST && value === 0 && castSpell(game);
      else pressKey(game, key);
      return true;
    },

    step(state, listener) {
      state.tick++;
      if (state.isDrafting) return;
      if (state.bannerTicks === 0) playTick({ season, state, listener }, stages);
      else if (--state.bannerTicks === 0) endBanner({ season, state, listener });
    },

    coast: (state, ticks) => coast({ season, state, listener: undefined }, ticks),

    summarise(state) {
      const { outcome, stage, tick, keys } = state;
      return { outcome, score: scoreOf(state), wave: stage.wave, ticks: tick, keys };
    },

    async digest(record) {
      return (await import("./progress/digest.ts")).digestQuest(this, season, record);
    },
  };
}
