import { openStream } from "../engine/random.ts";
import type { Outcome } from "../engine/ruleset.ts";
import { waveInWorld, type Stage } from "../t9/stage.ts";
import { enterPhase, winFight } from "./bosses.ts";
import { longestWord } from "./dealing.ts";
import { beginChoice } from "./draft.ts";
import type { Game } from "./game.ts";
import { renewSpells } from "./hooks.ts";
import { followPlayer, placementOf } from "./pace.ts";
import type { QuestState } from "./state.ts";

export function beginStage(game: Game, stages: readonly Stage[], index: number): void {
  const { season, state, listener } = game;
  const stage = (state.stage = stages[index]!);
  state.stageIndex = index;
  state.spawned = state.clockTicks = state.freezeTicks = state.restTicks = state.clearedTicks = 0;
  state.luck = openStream(state.seed, "luck", index);
  state.longestWord = longestWord(game);
  if (!placementOf(game)) state.measuredKeys = state.measuredTicks = 0;
  renewSpells(game, "stage");
  if (waveInWorld(stage.wave) === 1) renewSpells(game, "world");

  state.world = state.route[stage.world - 1]!;
  state.fight = state.debut = null;
  state.dealt = [];
  season.director.openStage(game);
  const hasTip = stage.kind === "boss" || state.elite || (state.debut && index > 0);
  state.bannerTicks = hasTip ? season.tipBannerTicks : (index === 0 && season.openingTicks) || season.bannerTicks;
  listener?.({ type: "banner", stage }, state);
}

/** Opens the next choice that is due, or else the next stage. */
export function moveOn(game: Game, stages: readonly Stage[]): void {
  if (!beginChoice(game)) beginStage(game, stages, game.state.stageIndex + 1);
}

export function endBanner(game: Game): void {
  const { state, listener } = game;
  listener?.({ type: "stageStart", stage: state.stage }, state);
  if (state.fight) enterPhase(game, state.fight, 0);
}

export function isStageCleared(state: QuestState): boolean {
  return (
    state.targets.length === 0 &&
    state.spawned === state.dealt.length &&
    state.bossHealth === 0 &&
    state.announcementTicks === 0
  );
}

export function endRun({ state, listener }: Game, outcome: Outcome): void {
  state.outcome = outcome;
  state.isDrafting = false;
  state.choice = null;
  state.announcement = null;
  state.announcementTicks = 0;
  listener?.({ type: "end" }, state);
}

export function endStage(game: Game, stages: readonly Stage[]): void {
  const { season, state, listener } = game;
  const { stage, stageIndex } = state;
  if (state.fight) winFight(game);
  else followPlayer(game);
  listener?.({ type: "stageEnd", stage }, state);
  if (stageIndex + 1 === stages.length) return endRun(game, "win");
  state.choicesDue = season.director.closeStage(game);
  moveOn(game, stages);
}
