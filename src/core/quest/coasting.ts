import { shortOf } from "../t9/coasting.ts";
import { currentSpeed } from "../t9/targets.ts";
import { findRoom, hasVisibleThreat } from "./arrivals.ts";
import { secondHeadY, wantsToSpeak } from "./bosses.ts";
import { fallSpeed, hasHerald, isFaded, lowestThirdY } from "./field.ts";
import type { Game } from "./game.ts";
import type { QuestTarget } from "./state.ts";
import { halfWidth, isThreat } from "./targets.ts";

/** No more than `ticks`, and few enough that something moving at `speed` covers no more than `room`. */
function keptWithin(room: number, speed: number, ticks: number): number {
  return speed * ticks > room ? Math.floor(room / speed) : ticks;
}

function quietTicksOfGhost(game: Game, ghost: QuestTarget, ticks: number): number {
  const { ghostShownTicks, ghostHiddenTicks } = game.season;
  if (isFaded(game, ghost) !== ghost.isHidden) return 0;
  const phaseTicks = (game.state.tick - ghost.spawnTick) % (ghostShownTicks + ghostHiddenTicks);
  return shortOf(ghostShownTicks + (phaseTicks < ghostShownTicks ? 0 : ghostHiddenTicks) - phaseTicks, ticks);
}

/** How many of the next `ticks` hold nothing but motion and running timers. Sets the speeds, as the first of them would. */
function quietTicks(game: Game, ticks: number): number {
  const { season, state } = game;
  const { targets, fight, freezeTicks } = state;
  if (state.restTicks + state.runOnTicks > 0 || !hasVisibleThreat(state)) return 0;
  ticks = shortOf(state.halfSpeedTicks, shortOf(state.halfLengthTicks, ticks));
  ticks = shortOf(state.announcementTicks, shortOf(freezeTicks, shortOf(state.pulseTicks, ticks)));

  // Something may wait to enter until those before it have passed this line.
  let gateY = 0;
  const next = state.dealt[state.spawned];
  if (next && state.clockTicks + 1 < next.dueTick) ticks = shortOf(next.dueTick - state.clockTicks, ticks);
  else if (next) {
    if (next.breed === "flyer" || findRoom(game, next) !== null) return 0;
    gateY = season.rowHeight;
  } else if (fight) {
    if (wantsToSpeak(game, fight)) return 0;
    gateY = secondHeadY(season);
  }

  const isHurried = hasHerald(state);
  const lowY = lowestThirdY(season);
  for (let i = 0; i < targets.length && ticks > 0; i++) {
    const target = targets[i]!;
    const { x, y, drift } = target;
    if (isThreat(target)) {
      const lineY = y < gateY ? gateY : target.hasBeenLow ? season.fallDistance : lowY;
      if (y >= lineY) return 0;
      target.speed = fallSpeed(game, target, isHurried);
      ticks = keptWithin(lineY - 1 - y, target.speed, shortOf(target.stunTicks, ticks));
      if (target.breed === "ghost") ticks = quietTicksOfGhost(game, target, ticks);
    } else if (drift === 0) ticks = keptWithin(y, -target.speed, ticks);
    else {
      const room = (drift < 0 ? x : season.fieldWidth - x) - halfWidth(season, target.text);
      ticks = keptWithin(room, Math.abs(drift), ticks);
    }
  }
  return ticks;
}

/** Plays any number of ticks without an event in one go. */
export function coast(game: Game, limit: number): void {
  const { state } = game;
  if (state.isDrafting || state.bannerTicks > 0) {
    const ticks = shortOf(state.bannerTicks, limit);
    state.tick += ticks;
    if (state.bannerTicks > 0) state.bannerTicks -= ticks;
    return;
  }
  const { targets } = state;
  const ticks = quietTicks(game, limit);
  if (ticks <= 0) return;
  for (let i = 0; i < targets.length; i++) {
    const target = targets[i]!;
    if (target.stunTicks > 0 && state.freezeTicks === 0) target.stunTicks -= ticks;
    target.x += target.drift * ticks;
    target.y += currentSpeed(state, target) * ticks;
  }
  state.tick += ticks;
  state.measuredTicks += ticks;
  if (state.freezeTicks > 0) state.freezeTicks -= ticks;
  else if (state.spawned < state.dealt.length)
    state.clockTicks += state.halfSpeedTicks > 0 ? (ticks + (state.halfSpeedTicks & 1)) >> 1 : ticks;
  if (state.pulseTicks > 0) state.pulseTicks -= ticks;
  if (state.halfSpeedTicks > 0) state.halfSpeedTicks -= ticks;
  if (state.announcementTicks > 0) state.announcementTicks -= ticks;
  if (state.halfLengthTicks > 0) state.halfLengthTicks -= ticks;
}
