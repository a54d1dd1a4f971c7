import type { Effect, Spell } from "../../../game.ts";
import { refill } from "../../../spells/effects.ts";
import { forgive, growLife, MEND_TICKS, takeLanding, throwBack } from "../../../spells/warding.ts";

// Warding forgives.

const throwBackOnce: Effect = (game, held) => {
  if (held.uses++ === 0) throwBack(game, held);
};

export const WARDING: Spell[] = [
  // One rank only: a second landing a world is worth more than any other card.
  { id: "shield", school: "warding", power: [1], unit: "times", renews: "world", on: { landing: takeLanding } },
  {
    id: "grace",
    school: "warding",
    power: [4, 8, 16],
    unit: "keys",
    per: 100,
    on: { key: (_, held) => refill(held), slip: forgive },
  },
  {
    id: "wall",
    school: "warding",
    power: [40, 62, 82],
    unit: "seconds",
    renews: "stage",
    on: { danger: throwBackOnce },
  },
  {
    id: "mend",
    school: "warding",
    power: [100, 180, 260],
    unit: "seconds",
    per: MEND_TICKS * 100,
    on: { cleanWord: growLife },
  },
  { id: "repel", school: "warding", power: [135, 185, 235], unit: "seconds", on: { cast: throwBack } },
];
