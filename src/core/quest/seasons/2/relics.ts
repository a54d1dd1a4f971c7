import { destroy, freeze } from "../../combat.ts";
import type { Effect, Road } from "../../game.ts";
import { percentOf } from "../../pace.ts";
import { collect } from "../../power-ups.ts";
import { charge } from "../../scoring.ts";
import { show, wizard } from "../../spells/effects.ts";
import { takeLanding } from "../../spells/warding.ts";
import { removeTarget } from "../../../t9/targets.ts";
import { threats } from "../../targets.ts";
import { harm } from "./spells/harm.ts";
import { motesOf } from "./swarms.ts";

const bite: Effect = (game, held, { target }) => {
  if (target.kind === "sentence")
    harm(game, held, wizard(game), [target], percentOf(target.code.length + 3, held.power));
};

const ring: Effect = (game, held) => {
  freeze(game, held.power);
  show(game, held, wizard(game), threats(game.state), held.power);
  for (const mote of motesOf(game.state)) destroy(game, mote);
};

/** `uses` is one more than the last stage that it acted in. */
const onceAStage =
  (effect: Effect): Effect =>
  (game, held, moment) => {
    if (held.uses > game.state.stageIndex || moment.target.kind === "mote") return;
    held.uses = game.state.stageIndex + 1;
    effect(game, held, moment);
  };

const moor: Effect = (game, held, { target }) => {
  target.stunTicks += held.power;
  show(game, held, wizard(game), [target], held.power);
};

const beat: Effect = (game, held) => {
  if (charge(game, percentOf(game.season.fullChargeTicks, held.power))) show(game, held, wizard(game), [], held.power);
};

const attract: Effect = (game, held) => {
  const drop = game.state.targets.find(({ power, typed }) => power && typed === 0);
  if (!drop) return;
  show(game, held, wizard(game), [drop], 1);
  removeTarget(game.state, drop);
  collect(game, drop, drop.power!);
};

export const RELICS: Road["relics"] = {
  hourglass: { changes: { fall: -8 } },
  satchel: { changes: { slots: 1 } },
  crown: { changes: { pay: 20 } },
  flask: { changes: { bossLives: 1 } },
  clover: { changes: { drops: 70 } },
  lens: { changes: { power: 10 } },
  prism: { changes: { school: 8 } },
  skull: { changes: { power: 25, crowd: 8 } },
  chalice: { changes: { charge: 35 } },
  fang: { power: 15, on: { arrival: bite } },
  feather: { power: 3, unit: "times" },
  bell: { power: 30, unit: "seconds", on: { afterCast: ring } },
  anchor: { power: 121, unit: "seconds", on: { danger: onceAStage(moor) } },
  ankh: { on: { landing: (game, held, moment) => game.state.lives === 1 && takeLanding(game, held, moment) } },
  drum: { power: 20, on: { arrival: onceAStage(beat) } },
  candle: {},
  magnet: { on: { pulse: attract } },
  tome: {},
};

export const SHRINES: Road["shrines"] = {
  altar: { changes: { ranks: 2, lives: -1 } },
  forge: { changes: { power: 15, charge: -25 } },
  well: { changes: { lives: 2, pay: -10 } },
  idol: { changes: { pay: 30, fall: 8 } },
  library: { changes: { picks: 2, crowd: 6 } },
  pact: { changes: { slots: 1, picks: 1, maxLives: -2 } },
  spring: { changes: { charge: 45, drops: -50 } },
  tomb: { changes: { relics: 1, lives: -1 } },
  scales: { changes: { fall: -12, power: -8 } },
  throne: { changes: { rares: 1, bossFall: 8 } },
};
