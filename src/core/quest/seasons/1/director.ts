import { idsOf } from "../../../engine/table.ts";
import { waveInWorld } from "../../../t9/stage.ts";
import { beginFight } from "../../bosses.ts";
import { dealWave } from "../../dealing.ts";
import { canBeLearnt, laySpells, usualWeight } from "../../draft.ts";
import type { Director } from "../../game.ts";
import type { WorldId } from "../../ids.ts";

/** In the order of the season's bosses. */
const WORLDS: readonly WorldId[] = ["wood", "caves", "deep", "peaks", "citadel"];
const REPERTOIRE = 14;

/** One road through five worlds, with only spells to choose. */
export const director: Director = {
  outline: ({ breeds }) => ({
    worlds: WORLDS,
    debuts: idsOf(breeds).map((breed) => ({ breed, wave: breeds[breed].firstWave })),
  }),

  openStage(game) {
    const { season, state } = game;
    const { stage, plan } = state;
    if (stage.kind === "boss") return beginFight(game, idsOf(season.bosses)[WORLDS.indexOf(state.world)]!, REPERTOIRE);
    const known = plan.debuts.filter(({ wave }) => wave <= stage.wave).map(({ breed }) => breed);
    state.debut = plan.debuts.find(({ wave }) => wave === stage.wave)?.breed ?? null;
    state.dealt = dealWave(game, known, state.debut ? [state.debut] : []);
  },

  closeStage: ({ season, state: { fight, stage } }) =>
    fight || season.draftWaves.includes(waveInWorld(stage.wave)) ? ["spells"] : [],

  layCards: (game) => laySpells(game, (id) => (canBeLearnt(game, id) ? usualWeight(game, id) : 0)),
};
