import { burn } from "../combat.ts";
import type { Effect } from "../game.ts";
import { percentOf, ticksToType } from "../pace.ts";
import { charge } from "../scoring.ts";
import { threats } from "../targets.ts";
import { earn, show, wizard } from "./effects.ts";

/** A stun lasts a moment and two keys, at a power of 100. */
const STUN_TICKS = 15;
const STUN_KEYS = 2;

export const stunOnDouble: Effect = (game, held, { target, digits }) => {
  if (target.typed < 2 || target.code[target.typed - 2] !== digits) return;
  const others = threats(game.state).filter((other) => other !== target || other.typed < other.letters.length);
  const stunned = others.find(({ stunTicks }) => stunTicks === 0);
  if (!stunned) return;
  // A sentence is all that there is to stun, so it gets the keys' time alone.
  const ticks =
    stunned.kind === "sentence" ? ticksToType(game.state, 1) >> 1 : STUN_TICKS + ticksToType(game.state, STUN_KEYS);
  stunned.stunTicks = Math.max(1, percentOf(ticks, held.power));
  stunned.speed = 0;
  show(game, held, target, [stunned], stunned.stunTicks);
};

export const chargeFaster: Effect = (game, held, { target, digits }) => {
  const ticks = earn(held, ticksToType(game.state, digits.length));
  if (charge(game, ticks)) show(game, held, target, [], ticks);
};

export const strikeAll: Effect = (game, held) => {
  const struck = threats(game.state);
  let burnt = 0;
  for (const target of struck) {
    const share = percentOf(target.letters.length - target.typed + 1, held.power);
    burnt += burn(game, target, target.kind === "sentence" ? share >> 1 : share);
  }
  show(game, held, wizard(game), struck, burnt);
};
