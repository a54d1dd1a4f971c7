import { below, pick } from "../../../engine/random.ts";
import type { Table } from "../../../engine/table.ts";
import { pushBack } from "../../combat.ts";
import type { Effect, Game, Wizard } from "../../game.ts";
import type { WizardId } from "../../ids.ts";
import { ticksToType } from "../../pace.ts";
import { pay } from "../../scoring.ts";
import { earn, show, wizard } from "../../spells/effects.ts";
import { reword } from "../../targets.ts";
import { drawBeginningWith, letterAt, linkOf } from "./first-keys.ts";
import { foes, harm, harmLowest, prey, slay } from "./spells/harm.ts";

/** The share of the weaver's words that are dealt to follow one on the field. */
const CHAINED_PERCENT = 75;

function payForRule(game: Game, keys: number): void {
  pay(game, keys, WIZARDS[game.state.plan.wizard!].payPercent);
}

const countClean: Effect = (game, held) => {
  const { state } = game;
  held.uses = Math.min(held.power, held.uses + 1);
  const [victim] = held.uses === held.power ? prey(state) : [];
  if (victim) slay(game, held, wizard(game), victim);
  if (victim || (held.uses === held.power && harm(game, held, wizard(game), foes(state), state.longestWord >> 1) > 0))
    held.uses = 0;
  held.gauge = Math.floor((held.uses * 100) / held.power);
};

const rewardLength: Effect = (game, held, moment) => {
  const { target, digits } = moment;
  const keys = target.kind === "sentence" ? digits.length * 2 : target.code.length;
  if (keys * 4 < game.state.longestWord * 3) return;
  payForRule(game, digits.length);
  harmLowest(game, held, moment);
};

const shrugOff: Effect = (game, held, { target }) => {
  show(game, held, wizard(game), [target], 1);
  return true;
};

const dealLink: Effect = (game, _, { target }) => {
  const { state } = game;
  if (target.kind !== "enemy" || target.breed === "twins" || below(state.luck, 100) >= CHAINED_PERCENT) return;
  const words = state.targets.filter(({ kind }) => kind === "enemy");
  const letter = words.length > 0 ? linkOf(game, pick(state.luck, words).text) : state.chainLetter;
  const word = drawBeginningWith(game, letter, target.code.length);
  if (word) reword(game, target, word);
};

/** A boss's words come in their own order, so each third of them counts as a link. */
const followChain: Effect = (game, held, { target, digits }) => {
  const { state } = game;
  const isLink = target.kind === "sentence" ? held.uses++ % 3 === 0 : letterAt(target.text) === state.chainLetter;
  state.chainLetter = target.kind === "sentence" ? "" : linkOf(game, target.text);
  if (!isLink) return;
  const ticks = earn(held, ticksToType(state, digits.length));
  payForRule(game, digits.length);
  pushBack(game, ticks);
  show(game, held, target, [], ticks);
};

const strikeEarly: Effect = (game, held, moment) => {
  if (moment.target.y * 2 > game.season.fallDistance || moment.target.breed === "flyer") return;
  payForRule(game, moment.digits.length);
  harmLowest(game, held, moment);
};

export const WIZARDS: Table<WizardId, Wizard> = {
  apprentice: { spell: "ember", power: 7, on: { cleanWord: countClean } },
  sage: { spell: "guess", power: 10, payPercent: 55, changes: { fall: 24 }, extraKeys: 2, on: { word: rewardLength } },
  jester: { spell: "bribe", multiplier: 54, changes: { fall: 5, crowd: 8 }, on: { slip: shrugOff } },
  weaver: {
    spell: "chill",
    power: 21,
    payPercent: 15,
    changes: { fall: 15 },
    on: { entering: dealLink, word: followChain },
  },
  duelist: { spell: "arc", power: 32, payPercent: 25, changes: { fall: 6 }, stumbles: true, on: { word: strikeEarly } },
};
