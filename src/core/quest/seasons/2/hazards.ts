import type { Table } from "../../../engine/table.ts";
import { sealBest } from "../../bosses.ts";
import { shove } from "../../combat.ts";
import { drawWord, shortWord } from "../../dealing.ts";
import type { Effect, Effects, Force, Game } from "../../game.ts";
import { hookUp } from "../../hooks.ts";
import type { HazardId } from "../../ids.ts";
import { show } from "../../spells/effects.ts";
import type { HazardPhase, Held, QuestTarget } from "../../state.ts";
import { reword } from "../../targets.ts";
import { foes } from "./spells/harm.ts";
import { flockSize, release, somewhereAbove, swarmSize } from "./swarms.ts";

/** The second of a hazard's cycle in which each phase begins. */
const PHASES: Record<number, HazardPhase | undefined> = { 3: "warning", 5: "active", 9: "calm" };
const CYCLE_SECONDS = 14;
const ERUPTION_TICKS = 8;
const WORDS_ABOVE_SAND = 2;
const SKY = { x: 0, y: 0 };

/** Undoes whatever any hazard has done. */
export function becalm({ state, listener }: Game): void {
  if (state.hazard === "calm") return;
  state.hazard = "calm";
  state.windPercent = 100;
  for (const target of state.targets) if (target.breed !== "ghost") target.isHidden = false;
  state.sealed = null;
  hookUp(state);
  listener?.({ type: "hazard", phase: "calm" }, state);
}

/** `strike` comes as it turns active, and may give what it hit. `lasting` acts for as long as it stays so. */
function hazard(strike: (game: Game, held: Held) => readonly QuestTarget[] | void, lasting: Effects = {}): Effects {
  const on: Effects = {};
  for (const [hook, effect] of Object.entries(lasting))
    on[hook as keyof Effects] = (game, held, moment) => game.state.hazard === "active" && effect(game, held, moment);
  const lastingPulse = on.pulse;
  on.pulse = (game, held, moment) => {
    const { state, listener } = game;
    const phase = PHASES[++held.uses % CYCLE_SECONDS];
    if (!phase) return lastingPulse?.(game, held, moment);
    if (phase === "calm") return becalm(game);
    state.hazard = phase;
    listener?.({ type: "hazard", phase }, state);
    if (phase === "active") show(game, held, SKY, strike(game, held) ?? [], 1);
  };
  return on;
}

const swarm = (game: Game): QuestTarget[] => release(game, "mote", swarmSize(game.state), somewhereAbove(game));

function erupt(game: Game): QuestTarget[] {
  for (const foe of foes(game.state)) shove(game, foe, ERUPTION_TICKS);
  return swarm(game);
}

function bury({ state }: Game): void {
  const words = foes(state).filter(({ breed }) => breed !== "ghost");
  words.forEach((target, index) => (target.isHidden = index >= WORDS_ABOVE_SAND && target !== state.lock));
}

const encase: Effect = (game, _, { target }) => {
  if (target.breed !== "plain" || target.parentId > 0 || !isSecond(target)) return;
  target.breed = "armoured";
  target.heirs = [target.text];
  reword(
    game,
    target,
    drawWord(game, game.state.luck, shortWord(game), () => false),
  );
};

const isSecond = ({ id }: QuestTarget): boolean => id % 2 === 0;

const leaveWisp: Effect = (game, held, { target }) => show(game, held, target, release(game, "mote", 2, target), 1);

export const HAZARDS: Table<HazardId, Force> = {
  gnats: { on: hazard(swarm) },
  rockfall: { on: hazard((game) => release(game, "missile", flockSize(game.state, 1, 15, 5), somewhereAbove(game))) },
  tide: { power: 30, on: hazard(({ state }, { power }) => void (state.windPercent = 100 + power)) },
  eruption: { on: hazard(erupt) },
  sandstorm: { on: hazard(bury, { arrival: bury, word: bury, pulse: bury }) },
  sleet: { on: hazard(() => {}, { entering: encase }) },
  haunting: { on: hazard(() => {}, { word: leaveWisp }) },
  eclipse: { on: hazard((game) => sealBest(game, 0)) },
};
