import { freeze, pushBack } from "../../../combat.ts";
import type { Effect, Game, Spell } from "../../../game.ts";
import { refill, show, wizard } from "../../../spells/effects.ts";
import { forgive, growLife, MEND_TICKS, takeLanding, throwBack } from "../../../spells/warding.ts";
import { hunting } from "./harm.ts";

// Warding forgives.

/** Stands against that many enemies in a stage, and gives each an even part of its time. */
function wallOf(blows: number, stop: (game: Game, ticks: number) => void): Effect {
  return (game, held, { target }) => {
    if (target.breed === "mote" || held.uses === blows) return;
    const ticks = Math.ceil(held.power / blows);
    held.gauge = Math.floor(((blows - ++held.uses) * 100) / blows);
    show(game, held, wizard(game), [target], ticks);
    stop(game, ticks);
  };
}

export const WARDING: Omit<Spell, "school">[] = [
  // One rank only: a second landing a world is worth more than any other card.
  { id: "shield", power: [1], unit: "times", renews: "world", on: { landing: takeLanding } },
  {
    id: "grace",
    power: [4, 8, 16],
    unit: "keys",
    per: 100,
    most: 100,
    on: { key: (_, held) => refill(held), slip: forgive },
  },
  { id: "wall", power: [36, 60, 84], unit: "seconds", renews: "stage", on: { danger: wallOf(3, pushBack) } },
  { id: "mend", power: [100, 180, 260], unit: "seconds", per: MEND_TICKS * 100, on: { cleanWord: growLife } },
  { id: "golem", power: [14, 23, 32], isRare: true, on: hunting((prey) => prey.find(({ hasBeenLow }) => hasBeenLow)) },
  { id: "repel", power: [135, 185, 235], unit: "seconds", on: { cast: throwBack } },
  {
    id: "glacier",
    power: [150, 180, 210],
    unit: "seconds",
    fuses: ["wall", "frost"],
    renews: "stage",
    on: { danger: wallOf(5, freeze) },
  },
];
