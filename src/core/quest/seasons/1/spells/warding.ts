import { pushBack } from "../../../combat.ts";
import type { Effect, Game, Spell } from "../../../game.ts";
import { ticksToType } from "../../../pace.ts";
import { gainLife } from "../../../scoring.ts";
import type { HeldSpell } from "../../../state.ts";
import { threats } from "../../../targets.ts";
import { refill, show, spend, wizard } from "../../../spells/effects.ts";

// Warding forgives.

/** Clean typing for one life, at a power of 100. */
export const MEND_TICKS = 14_000;

const takeLanding: Effect = (game, held, { target }) => {
  if (held.uses >= held.rank) return false;
  held.uses++;
  show(game, held, wizard(game), [target], held.rank - held.uses);
  return true;
};

const forgive: Effect = (game, held, { target }) => {
  if (!spend(held)) return false;
  show(game, held, wizard(game), [target], 1);
  return true;
};

function throwBack(game: Game, held: HeldSpell): void {
  pushBack(game, held.power);
  show(game, held, wizard(game), threats(game.state), held.power);
}

const throwBackOnce: Effect = (game, held) => {
  if (held.uses++ === 0) throwBack(game, held);
};

const growLife: Effect = (game, held, { digits }) => {
  held.meter = Math.min(MEND_TICKS * 100, held.meter + ticksToType(game.state, digits.length) * held.power);
  if (held.meter < MEND_TICKS * 100 || !gainLife(game)) return;
  held.meter = 0;
  show(game, held, wizard(game), [], 1);
};

export const WARDING: Spell[] = [
  // One rank only: a second landing a world is worth more than any other card.
  { id: "shield", school: "warding", power: [1], renews: "world", on: { landing: takeLanding } },
  { id: "grace", school: "warding", power: [4, 8, 16], on: { key: (_, held) => refill(held), slip: forgive } },
  { id: "wall", school: "warding", power: [40, 62, 82], renews: "stage", on: { danger: throwBackOnce } },
  { id: "mend", school: "warding", power: [100, 180, 260], on: { cleanWord: growLife } },
  { id: "repel", school: "warding", power: [135, 185, 235], on: { cast: throwBack } },
];
