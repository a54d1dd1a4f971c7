import { destroy } from "../../../combat.ts";
import type { Effect, Spell } from "../../../game.ts";
import { ticksToType } from "../../../pace.ts";
import { earn, show, wizard } from "../../../spells/effects.ts";
import { chargeFaster, strikeAll } from "../../../spells/storm.ts";
import type { Point, QuestTarget } from "../../../state.ts";
import { threats } from "../../../targets.ts";
import { motesOf } from "../swarms.ts";
import { foes, gapBetween, gathering, harm, harmShare, hunting, isBurnable, prey } from "./harm.ts";

// Storm leaps from one enemy to the next, and reads the keypad.

/** A sentence is all that there is to stun, so it is held for this many times less. */
const SENTENCE_STUN_DIVISOR = 8;

/** From each to the nearest that is left, through `words` words and as many motes. */
function chainFrom(from: Point, targets: readonly QuestTarget[], words: number): QuestTarget[] {
  const chain: QuestTarget[] = [];
  for (let motes = words; words > 0;) {
    let next: QuestTarget | undefined;
    for (const each of targets) {
      if (chain.includes(each) || !(each.kind === "mote" ? motes > 0 : isBurnable(each))) continue;
      if (!next || gapBetween(each, from) < gapBetween(next, from)) next = each;
    }
    if (!next) break;
    chain.push((from = next));
    if (next.kind === "mote") motes--;
    else words--;
  }
  return chain;
}

const leap: Effect = (game, held, { target, digits }) => {
  const keys = earn(held, digits.length);
  if (keys > 0) harm(game, held, target, chainFrom(target, threats(game.state), held.rank + 1), keys, 1);
};

const strikeLastKey: Effect = (game, held, { target, digits }) => {
  for (const other of foes(game.state))
    if (other.code[0] === digits[digits.length - 1]) harmShare(game, held, target, other);
};

const stunOnDouble: Effect = (game, held, { target, digits }) => {
  if (target.code[target.typed - 2] !== digits) return;
  const stunned = foes(game.state).find(({ stunTicks, typed, letters }) => stunTicks === 0 && typed < letters.length);
  if (!stunned) return;
  const ticks = ticksToType(game.state, held.power);
  stunned.stunTicks = Math.ceil(stunned.kind === "sentence" ? ticks / SENTENCE_STUN_DIVISOR : ticks);
  stunned.speed = 0;
  show(game, held, target, [stunned], stunned.stunTicks);
};

const longest = (targets: QuestTarget[]): QuestTarget | undefined =>
  targets.reduce((best, each) => (each.letters.length >= best!.letters.length ? each : best), targets[0]);

const crash: Effect = (game, held, moment) => {
  strikeAll(game, held, moment);
  // A short word would otherwise keep most of its cost, which lies in finding it.
  const spent = prey(game.state).filter((target) => !isBurnable(target));
  for (const target of [...spent, ...motesOf(game.state)]) destroy(game, target);
};

const storm = gathering((game, held, keys) => {
  const { season, state } = game;
  return harm(game, held, wizard(game), chainFrom(wizard(game), threats(state), season.maxEnemies), keys, 1);
});

export const STORM: Omit<Spell, "school">[] = [
  { id: "arc", power: [13, 22, 31], on: { word: leap } },
  { id: "volt", power: [42, 66, 90], most: 100, on: { word: strikeLastKey } },
  { id: "jolt", power: [7, 12, 17], unit: "keys", on: { key: stunOnDouble } },
  {
    id: "dynamo",
    power: [70, 120, 170],
    needs: ["meteor", "winter", "thunder", "repel", "trance", "midas"],
    on: { cleanWord: chargeFaster },
  },
  { id: "cloud", power: [16, 25, 34], isRare: true, on: hunting(longest) },
  { id: "thunder", power: [76, 88, 100], most: 100, on: { cast: crash } },
  { id: "tempest", power: [44, 53, 62], fuses: ["arc", "cloud"], on: storm },
];
