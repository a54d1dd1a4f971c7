import { burn, burnableKeys } from "../../../combat.ts";
import type { Effect, Effects, Game, Spell } from "../../../game.ts";
import { earn, show, wizard } from "../../../spells/effects.ts";
import { smite } from "../../../spells/smite.ts";
import { takeLanding } from "../../../spells/warding.ts";
import type { Held, Point, QuestTarget } from "../../../state.ts";
import { motesOf } from "../swarms.ts";
import { foes, gapBetween, gathering, harm, harmShare, slay } from "./harm.ts";

// Fire takes letters off, and rewards clean, long words.

const BLAST_REACH = 110_000;

/** Sets that many letters alight, from the lowest enemy up, and no more than `each` on one. */
function kindle(game: Game, held: Held, from: Point, keys: number, each = keys, amount = keys): void {
  if (keys === 0) return;
  const lit = foes(game.state).filter((target) => {
    const caught = target === from ? 0 : Math.max(0, Math.min(keys, each, burnableKeys(target) - target.flames));
    target.flames += caught;
    keys -= caught;
    return caught > 0;
  });
  if (lit.length > 0) show(game, held, from, lit, amount);
}

function spread(game: Game, held: Held, source: QuestTarget): void {
  const { flames } = source;
  source.flames = 0;
  kindle(game, held, source, flames, flames, 0);
}

function consume(game: Game, held: Held, target: QuestTarget, keys: number): void {
  const burnt = burn(game, target, keys);
  target.flames -= burnt;
  if (burnt > 0) show(game, held, target, [target], burnt);
  if (burnt < keys) spread(game, held, target);
}

/** Flames eat half their letters each second, and all of them once the word is begun. None is lost to a quick typist. */
export const FLAMES: Effects = {
  pulse(game, held) {
    for (const target of game.state.targets)
      if (target.flames > 0) consume(game, held, target, (target.flames + 1) >> 1);
  },
  lock(game, held, { target }) {
    if (target.flames > 0) consume(game, held, target, target.flames);
  },
  word(game, held, { target }) {
    if (target.flames > 0 && target.typed === target.letters.length) spread(game, held, target);
  },
};

const ignite: Effect = (game, held, { target, digits }) =>
  kindle(game, held, { x: target.x, y: target.y }, earn(held, digits.length));

const explode: Effect = (game, held, { target, digits }) => {
  const { state } = game;
  if (Math.max(digits.length, target.kind === "enemy" ? target.code.length : 0) * 4 < state.longestWord * 3) return;
  const near = motesOf(state).filter((mote) => gapBetween(mote, target) < BLAST_REACH);
  harm(game, held, target, [...foes(state), ...near], earn(held, digits.length), 1);
};

const burnMote: Effect = (game, held, { target }) => {
  if (target.kind === "mote") slay(game, held, target, target);
};

const singe: Effect = (game, held, moment) =>
  moment.target.kind === "mote" ? burnMote(game, held, moment) : harmShare(game, held, moment.target, moment.target);

const passOn: Effect = (game, held, moment) => {
  if (moment.target.letters.length < moment.target.code.length) ignite(game, held, moment);
};

const rage: Effect = (game, held, { target: { x, y }, digits }) => {
  const keys = earn(held, digits.length);
  if (keys > 0) kindle(game, held, { x, y }, keys, Math.ceil(keys / foes(game.state).length));
};

const breath = gathering((game, held, keys) => harm(game, held, wizard(game), foes(game.state), keys));

const riseOnce: Effect = (game, held, moment) => held.uses === 0 && takeLanding(game, held, moment);

export const FIRE: Omit<Spell, "school">[] = [
  { id: "ember", power: [10, 18, 26], on: { cleanWord: ignite } },
  { id: "blast", power: [26, 42, 58], on: { cleanWord: explode } },
  { id: "pyre", power: [19, 31, 42], most: 100, on: { danger: singe } },
  {
    id: "torch",
    power: [30, 48, 66],
    needs: ["ember", "blast", "pyre", "drake", "wildfire", "arc", "guess"],
    on: { word: passOn },
  },
  { id: "drake", power: [13, 21, 29], isRare: true, on: breath },
  { id: "meteor", power: [160, 220, 280], unit: "seconds", on: { cast: (game, held) => void smite(game, held) } },
  { id: "wildfire", power: [40, 49, 58], fuses: ["ember", "pyre"], on: { word: rage, danger: burnMote } },
  {
    id: "phoenix",
    power: [28, 36, 44],
    fuses: ["drake", "mend"],
    renews: "world",
    on: { ...breath, landing: riseOnce },
  },
];
