import { idsOf } from "../../../engine/table.ts";
import { waveInWorld } from "../../../t9/stage.ts";
import { beginFight } from "../../bosses.ts";
import { destroy, shove } from "../../combat.ts";
import { dealWave } from "../../dealing.ts";
import { PULSE_TICKS } from "../../field.ts";
import type { Director, Effects, Game } from "../../game.ts";
import { hold, hookUp } from "../../hooks.ts";
import type { Breed } from "../../ids.ts";
import { percentOf } from "../../pace.ts";
import { show } from "../../spells/effects.ts";
import type { Choice } from "../../state.ts";
import { threats } from "../../targets.ts";
import { change, choose, gainRelic, layChoice } from "./choices.ts";
import { partFirstKeys } from "./first-keys.ts";
import { becalm } from "./hazards.ts";
import { FLAMES } from "./spells/fire.ts";
import { flockSize, release } from "./swarms.ts";

const REPERTOIRE = 10;
/** The wave of a world in which each of its own monsters first comes. */
const DEBUT_WAVES = [1, 4];
/** The wave of a world from which its hazard comes. The first world waits until the player has found their feet. */
const HAZARD_WAVE = { first: 10, later: 3 };
const STOMP = { seconds: 3, ticks: 12 };

const UPKEEP: Effects = {
  entering: partFirstKeys,
  wound(game, _, { target }) {
    const { state, listener } = game;
    if (state.bossHealth === 0) {
      listener?.({ type: "bossFall" }, state);
      for (const minion of threats(state)) destroy(game, minion);
    } else if (state.fight!.phase.fires) {
      listener?.({ type: "summon" }, state);
      release(game, "missile", flockSize(state, 2, 30, 10), { x: target.x, y: 0 });
    }
  },
};

const STOMPING: Effects = {
  pulse(game, held, { target }) {
    if (++held.uses % STOMP.seconds > 0 || target.kind !== "sentence") return;
    show(game, held, target, [target], STOMP.ticks);
    shove(game, target, STOMP.ticks);
  },
};

/** Each kind that can come in this world, with the wave of the run that it first comes in. */
function debutsOf({ season, state: { plan, route, world, stage } }: Game): { breed: Breed; wave: number }[] {
  const { worlds } = season.road!;
  const before = stage.wave - waveInWorld(stage.wave);
  const own = worlds[world].breeds.map((breed, index) => ({
    breed,
    wave: before + DEBUT_WAVES[index]! + Number(before === 0),
  }));
  // The last world calls up a monster of each that was passed.
  const passed = stage.world === season.longestWords.length ? route.slice(1, -1) : [];
  return [...plan.debuts, ...own, ...passed.map((id) => ({ breed: worlds[id].breeds[0]!, wave: 0 }))];
}

function openWave(game: Game): Breed[] {
  const { season, state } = game;
  const { worlds, hazards, elitePercent } = season.road!;
  const { stage, elite } = state;
  const { hazard, crowdPercent } = worlds[state.world];
  const debuts = debutsOf(game);
  const known = Array.from(new Set(debuts.filter(({ wave }) => wave <= stage.wave).map(({ breed }) => breed)));
  state.debut = debuts.find(({ wave }) => wave === stage.wave)?.breed ?? null;
  const leaders: Breed[] = state.debut ? [state.debut] : [];
  if (elite) leaders.push("champion");
  state.dealt = dealWave(game, known, leaders, percentOf(crowdPercent + state.perks.crowd, elite ? elitePercent : 100));
  const isGentle = state.world === idsOf(worlds)[0];
  if (
    waveInWorld(stage.wave) >= HAZARD_WAVE[isGentle ? "first" : "later"] &&
    !state.relics.some(({ id }) => id === "candle")
  )
    state.forces.push(hold(hazard, hazards[hazard].on, hazards[hazard].power));
  return known;
}

function openFight(game: Game): Breed[] {
  const { season, state } = game;
  const { boss } = season.road!.worlds[state.world];
  const { phases } = season.bosses[boss];
  beginFight(game, boss, REPERTOIRE);
  if (phases[0]!.stomps) state.forces.push(hold("stomp", STOMPING));
  return Array.from(new Set(phases.map(({ minion = "plain" }) => minion)));
}

/** A road of the player's choosing, with forks in each world and signposts between them. */
export const director: Director = {
  outline({ breeds, road }) {
    const worlds = idsOf(road!.worlds);
    const debuts = idsOf(breeds).map((breed) => ({ breed, wave: breeds[breed].firstWave }));
    return { worlds: [worlds[0]!, worlds[worlds.length - 1]!], debuts: debuts.filter(({ wave }) => wave > 0) };
  },

  setOut(game) {
    const { season, state } = game;
    const { wizards, slots } = season.road!;
    const { on, power, multiplier, changes = {}, stumbles = state.hardship.stumbles } = wizards[state.plan.wizard!];
    state.wizard = hold(state.plan.wizard!, on, power);
    state.hardship = { ...state.hardship, stumbles };
    state.perks.slots = slots;
    change(game, changes);
    if (multiplier) state.multiplierTenths = state.multiplierFloor = state.multiplierCeiling = multiplier;
  },

  openStage(game) {
    const { season, state } = game;
    state.pulseTicks = PULSE_TICKS;
    state.forces = [state.wizard!, hold("flames", FLAMES)];
    for (const breed of state.stage.kind === "boss" ? openFight(game) : openWave(game))
      if (season.breeds[breed].on) state.forces.push(hold(breed, season.breeds[breed].on));
    // Last, so that it sees each word as the others have left it.
    state.forces.push(hold("rules", UPKEEP));
    hookUp(state);
  },

  closeStage(game) {
    const { season, state } = game;
    const { stage, elite } = state;
    const wave = waveInWorld(stage.wave);
    becalm(game);
    state.elite = null;
    if (elite) gainRelic(game, elite);
    const choices: Choice[] = state.fight || season.draftWaves.includes(wave) ? ["spells"] : [];
    if (state.fight && state.route.length < season.longestWords.length) choices.push("signpost");
    if (!state.fight && wave === season.road!.forkWave) choices.push("fork");
    return choices;
  },

  layCards: layChoice,
  choose,
};
