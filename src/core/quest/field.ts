import { currentSpeed, removeTarget } from "../t9/targets.ts";
import type { Game, Tuning } from "./game.ts";
import { trigger } from "./hooks.ts";
import { easePace, percentOf } from "./pace.ts";
import { dentStreak } from "./scoring.ts";
import type { QuestState, QuestTarget } from "./state.ts";
import { halfWidth, hitOf, isThreat, threats, withinField } from "./targets.ts";

const STING_PERCENT = 8;

export function lowestThirdY({ fallDistance }: Tuning): number {
  return Math.ceil((fallDistance * 2) / 3);
}

export function hasHerald({ targets }: QuestState): boolean {
  for (let i = 0; i < targets.length; i++) if (targets[i]!.breed === "herald") return true;
  return false;
}

/** A ghost that is being typed stays in sight. */
export function isFaded({ season, state }: Game, ghost: QuestTarget): boolean {
  const phaseTicks = (state.tick - ghost.spawnTick) % (season.ghostShownTicks + season.ghostHiddenTicks);
  return ghost !== state.lock && phaseTicks >= season.ghostShownTicks;
}

/** Before Half speed. `isHurried` is whether a herald lives. */
export function fallSpeed({ season, state }: Game, target: QuestTarget, isHurried: boolean): number {
  if (state.freezeTicks > 0 || target.stunTicks > 0) return 0;
  const { baseSpeed, breed, slowPercent } = target;
  const windPercent = state.runOnTicks > 0 ? season.runOn!.speedPercent : state.windPercent;
  const blown = windPercent === 100 ? baseSpeed : percentOf(baseSpeed, windPercent);
  const speed = isHurried && breed !== "herald" ? percentOf(blown, season.heraldSpeedPercent) : blown;
  return slowPercent > 0 ? percentOf(speed, 100 - slowPercent) : speed;
}

function fall(game: Game, target: QuestTarget, isHurried: boolean): void {
  const { season, state } = game;
  target.speed = fallSpeed(game, target, isHurried);
  if (target.stunTicks > 0 && state.freezeTicks === 0) target.stunTicks--;
  target.y += currentSpeed(state, target);

  if (target.breed === "ghost" && isFaded(game, target) !== target.isHidden) {
    target.isHidden = !target.isHidden;
    game.listener?.({ type: "fade", target }, state);
  }
  if (target.hasBeenLow || target.y < lowestThirdY(season)) return;
  target.hasBeenLow = true;
  if (target.breed !== "mote") game.listener?.({ type: "danger", target }, state);
  trigger(game, "danger", target);
}

/** Moves a power-up or a flyer, and says whether it has left. Neither leaves while it is being typed. */
function drift({ season, state }: Game, target: QuestTarget): boolean {
  const x = target.x + target.drift;
  const y = target.y + target.speed;
  if (target.drift !== 0) target.x = withinField(season, halfWidth(season, target.text), x);
  target.y = Math.max(0, y);
  if (target.x === x && target.y === y) return false;
  // A key locked by accident must not hold the wave open for ever.
  return target !== state.lock || state.tick - state.lastKeyTick > season.flyerTicks;
}

function leave({ state, listener }: Game, target: QuestTarget): void {
  removeTarget(state, target);
  listener?.(target.power ? { type: "escape", target, power: target.power } : { type: "flee", target }, state);
}

/** A mote costs no life. It dents the streak, and drains as much of a charge that is not yet full. */
function sting(game: Game, mote: QuestTarget): void {
  const { season, state, listener } = game;
  dentStreak(game, STING_PERCENT);
  if (state.chargeTicks < season.fullChargeTicks) state.chargeTicks = percentOf(state.chargeTicks, 100 - STING_PERCENT);
  listener?.({ type: "act", source: "mote", from: hitOf(mote), hits: [], amount: 1 }, state);
  leave(game, mote);
}

/** A landing sweeps the field, so that one bad moment costs one life. */
function land(game: Game, target: QuestTarget): void {
  const { season, state, listener } = game;
  if (target.breed === "mote") return sting(game, target);
  const costsLife = !trigger(game, "landing", target);
  removeTarget(state, target);
  if (costsLife) {
    state.lives--;
    state.multiplierTenths = state.multiplierFloor;
  }
  listener?.({ type: "land", target, costsLife }, state);
  if (costsLife && state.elite) {
    listener?.({ type: "relic", relic: state.elite, isWon: false }, state);
    state.elite = null;
  }

  const swept = threats(state);
  for (const other of swept) removeTarget(state, other);
  state.restTicks = season.restTicks;
  listener?.({ type: "clear", hits: swept.map(hitOf) }, state);
  if (costsLife && state.lives > 0) easePace(game);
}

/** A second, as nearly as ticks allow. */
export const PULSE_TICKS = 30;

/** Whatever acts by the clock does so here, so that a replay can coast between pulses. */
export function runPulse(game: Game): void {
  const { state } = game;
  if (state.pulseTicks === 0 || --state.pulseTicks > 0) return;
  state.pulseTicks = PULSE_TICKS;
  const [lowest] = threats(state);
  if (lowest) trigger(game, "pulse", lowest);
}

const isShown = ({ isHidden }: QuestTarget): boolean => !isHidden;

export function moveField(game: Game): void {
  const { season, state } = game;
  const { targets } = state;
  const isHurried = hasHerald(state);
  if (targets.some(isShown)) state.measuredTicks++;

  let landed: QuestTarget | undefined;
  for (let i = 0; i < targets.length; i++) {
    const target = targets[i]!;
    if (isThreat(target)) {
      fall(game, target, isHurried);
      // A spell may have killed it as it sank.
      if (targets[i] !== target) i--;
      else if (target.y >= season.fallDistance) landed ??= target;
    } else if (drift(game, target)) {
      leave(game, target);
      i--;
    }
  }
  // A spell may have thrown it back since.
  if (landed && landed.y >= season.fallDistance) land(game, landed);
  if (state.runOnTicks > 0) state.runOnTicks--;
  if (state.freezeTicks > 0 && --state.freezeTicks === 0) game.listener?.({ type: "thaw" }, state);
}
