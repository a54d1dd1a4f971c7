import { admit } from "./combat.ts";
import type { Game } from "./game.ts";
import type { Breed } from "./ids.ts";
import { percentOf, placementOf } from "./pace.ts";
import type { Arrival, QuestState, QuestTarget } from "./state.ts";
import { halfWidth, isThreat, newTarget, withinField } from "./targets.ts";

/** Low enough that its monster clears the HUD. */
const FLYER_Y = 14_000;

export function launchFlyer(game: Game, text: string, ticks: number, isFromLeft: boolean): QuestTarget {
  const { season, state } = game;
  const margin = halfWidth(season, text);
  const flyer = newTarget(state, "enemy", text, isFromLeft ? margin : season.fieldWidth - margin, FLYER_Y);
  flyer.breed = "flyer";
  flyer.drift = Math.ceil((season.fieldWidth - 2 * margin) / ticks) * (isFromLeft ? 1 : -1);
  admit(game, flyer, 0);
  return flyer;
}

export function hasFlyer({ targets }: QuestState): boolean {
  return targets.some(({ breed }) => breed === "flyer");
}

const comesAbreast = (breed: Breed): boolean => breed === "twins" || breed === "wolf";

/** A splitter keeps room for both its halves. */
function roomTaken({ targets }: QuestState): number {
  let room = 0;
  for (const { kind, heirs } of targets) if (kind === "enemy") room += Math.max(1, heirs.length);
  return room;
}

/** The place in the top row nearest to `wish`, or null if a word is in the way there. */
function clearSpot({ season, state }: Game, wish: number, margin: number): number | null {
  const x = withinField(season, margin, wish);
  for (const other of state.targets)
    if (
      other.y < season.rowHeight &&
      other.kind !== "mote" &&
      isThreat(other) &&
      Math.abs(other.x - x) < margin + halfWidth(season, other.text)
    )
      return null;
  return x;
}

/** Where it can enter with no word over another, or null if it must wait. */
export function findRoom(game: Game, { text, breed, others, x }: Arrival): number | null {
  const { season, state } = game;
  const taken = roomTaken(state);
  const needed = comesAbreast(breed) ? others.length + 1 : Math.max(1, Math.min(2, others.length));
  const limit = (state.stage.kind === "wave" && placementOf(game)?.enemies) || season.maxEnemies;
  if (taken > 0 && taken + needed > limit) return null;
  const margin = halfWidth(season, text) * (comesAbreast(breed) ? needed : 1);
  const { fieldWidth } = season;
  return (
    clearSpot(game, x, margin) ??
    clearSpot(game, fieldWidth - x, margin) ??
    clearSpot(game, 0, margin) ??
    clearSpot(game, fieldWidth, margin)
  );
}

/** One enemy with its heirs, or twins or wolves side by side. */
export function enterRow(game: Game, { text, breed, others }: Arrival, middle: number, speed: number): void {
  const row = comesAbreast(breed) ? [text, ...others] : [text];
  row.forEach((word, index) => {
    const x = middle + (2 * index - row.length + 1) * halfWidth(game.season, text);
    const enemy = newTarget(game.state, "enemy", word, x, 0);
    enemy.breed = breed;
    if (!comesAbreast(breed)) enemy.heirs = others;
    admit(game, enemy, speed);
  });
}

function bringIn(game: Game, arrival: Arrival, middle: number): void {
  const { season, state } = game;
  const { breed, dueTick, fallTicks } = arrival;
  // It keeps its time of landing, or a full field would shelter a fast typist from every wave.
  const lateTicks = placementOf(game) ? 0 : state.clockTicks - dueTick;
  const ticks = Math.max(
    fallTicks - lateTicks,
    percentOf(fallTicks, breed === "runner" ? 100 : season.hurriedFallPercent),
  );
  const speed = Math.ceil(percentOf(season.fallDistance, state.hardship.fallSpeedPercent) / ticks);
  (season.breeds[breed].enter ?? enterRow)(game, arrival, middle, speed);
}

export function hasVisibleThreat({ targets }: QuestState): boolean {
  for (const target of targets) if (isThreat(target) && !target.isHidden) return true;
  return false;
}

/** Runs the wave's clock, and lets in the next enemy when it is due or there is nothing else to type. */
export function runArrivals(game: Game): void {
  const { state } = game;
  const next = state.dealt[state.spawned];
  if (!next) return;
  if (state.freezeTicks + state.runOnTicks === 0 && (state.halfSpeedTicks & 1) === 0) state.clockTicks++;
  if (!hasVisibleThreat(state)) state.clockTicks = next.dueTick;
  if (state.clockTicks < next.dueTick) return;

  if (next.breed === "flyer") {
    state.spawned++;
    if (!hasFlyer(state) && roomTaken(state) < game.season.maxEnemies)
      launchFlyer(game, next.text, next.fallTicks, (next.x & 1) === 0);
    return;
  }
  const middle = findRoom(game, next);
  if (middle === null) return;
  state.spawned++;
  bringIn(game, next, middle);
}
