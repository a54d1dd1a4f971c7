import { below } from "../../../engine/random.ts";
import { admit } from "../../combat.ts";
import { fallTicksOf } from "../../dealing.ts";
import type { Game } from "../../game.ts";
import { keysTypedIn, percentOf, ticksToType } from "../../pace.ts";
import type { Point, QuestState, QuestTarget } from "../../state.ts";
import { newTarget, withinField } from "../../targets.ts";
import { moteLetter } from "./first-keys.ts";

/** The room that one takes, and how many fly abreast. */
const SPACING = 20_000;
const ABREAST = 5;
const MOST_ON_FIELD = 18;
/** Each must be found before it is pressed, so it is given the time of this many keys. */
const KEYS_EACH = 2;

/** `least`, and more for a quicker player: what they type in `ticks`, up to `most`. */
export function flockSize(state: QuestState, least: number, ticks: number, most: number): number {
  return Math.min(most, least + keysTypedIn(state, ticks));
}

export const swarmSize = (state: QuestState): number => flockSize(state, 3, 50, 14);

export function motesOf({ targets }: QuestState): QuestTarget[] {
  return targets.filter(({ kind }) => kind === "mote");
}

/** Sends motes or missiles down from `from` in arrowheads. They land one after another. */
export function release(game: Game, breed: "mote" | "missile", count: number, from: Point): QuestTarget[] {
  const { season, state } = game;
  count = Math.min(count, MOST_ON_FIELD - motesOf(state).length);
  const middle = withinField(season, SPACING * ((Math.min(count, ABREAST) >> 1) + 1), from.x);
  const firstTicks = fallTicksOf(game, breed, state.longestWord);
  const top = Math.min(from.y, season.fallDistance >> 1);
  const flock: QuestTarget[] = [];
  for (let index = 0; index < count; index++) {
    const place = index % ABREAST;
    const column = ((place + 1) >> 1) * (place & 1 ? -1 : 1);
    const rowsAhead = Math.floor((count - 1 - index) / ABREAST);
    const y = top + rowsAhead * SPACING + (2 - Math.abs(column)) * (SPACING >> 2);
    const mote = newTarget(state, "mote", moteLetter(game), middle + column * SPACING, y);
    const ticks = firstTicks + ticksToType(state, index * KEYS_EACH);
    mote.breed = breed;
    admit(game, mote, Math.ceil(percentOf(season.fallDistance - y, state.hardship.fallSpeedPercent) / ticks));
    flock.push(mote);
  }
  return flock;
}

export function somewhereAbove({ season, state }: Game): Point {
  return { x: below(state.luck, season.fieldWidth), y: 0 };
}
