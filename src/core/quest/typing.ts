import type { KeyResult } from "../t9/state.ts";
import { nextDigit, removeTarget, targetFor } from "../t9/targets.ts";
import { judge, typeLetter } from "../t9/typing.ts";
import { afterWound } from "./bosses.ts";
import { afterKill, lunge, shove } from "./combat.ts";
import type { Game } from "./game.ts";
import { trigger } from "./hooks.ts";
import { percentOf, ticksToType } from "./pace.ts";
import { collect, rollDrop } from "./power-ups.ts";
import { dentStreak, pay, rewardCleanWord } from "./scoring.ts";
import type { QuestState, QuestTarget } from "./state.ts";
import { digitsOf, isThreat, threats } from "./targets.ts";

/** A clean word drives a lunging boss back by this share of the time that it took. */
const RECOIL_PERCENT = 20;

/** Whether the key is one that a spell has already typed. Fingers run on through a word that fire has cut short. */
function isSpare(state: QuestState, digit: number, result: KeyResult): boolean {
  if (Number(state.spareDigits[0]) !== digit) return false;
  // It could also begin another word. That takes reading, and so longer than a key within a word.
  return result !== "correct" || (!state.lock && state.tick - state.lastDigitTick < ticksToType(state, 1));
}

function completeWord(game: Game, target: QuestTarget, digits: string): void {
  const { isClean } = target;
  target.isClean = true;
  trigger(game, "word", target, digits);
  if (isClean) trigger(game, "cleanWord", target, digits);
}

function lastWordOf({ code, wordEnds, typed }: QuestTarget): string {
  let start = 0;
  for (const end of wordEnds) if (end < typed) start = end;
  return code.slice(start, typed);
}

function finishWordOfSentence(game: Game, sentence: QuestTarget): void {
  const digits = lastWordOf(sentence);
  if (sentence.isClean) rewardCleanWord(game, digits.length);
  if (sentence.isClean && game.state.fight?.phase.lunges)
    shove(game, sentence, -percentOf(ticksToType(game.state, digits.length), RECOIL_PERCENT));
  completeWord(game, sentence, digits);
}

function finish(game: Game, target: QuestTarget): void {
  const { state, listener } = game;
  removeTarget(state, target);
  state.spareDigits = target.code.slice(target.typed);
  if (target.power) return collect(game, target, target.power);

  const digits = target.kind === "sentence" ? lastWordOf(target) : digitsOf(target);
  if (target.isClean) rewardCleanWord(game, digits.length);
  if (target.kind === "sentence") state.bossHealth--;
  listener?.({ type: "kill", target, isWiped: false }, state);
  if (target.kind === "enemy") afterKill(game, target);
  completeWord(game, target, digits);
  if (target.kind === "enemy") rollDrop(game, target);
  else afterWound(game, state.fight!);
}

function advance(game: Game, target: QuestTarget, digit: number): void {
  const { state, listener } = game;
  typeLetter(state, target, digit);
  target.isHidden = false;
  state.measuredKeys++;
  if (!target.power) pay(game, 1);
  listener?.({ type: "key", digit, result: "correct", target }, state);
  if (target.typed === 1 && isThreat(target)) trigger(game, "lock", target);
  if (!target.power && state.hooked.key.length > 0) trigger(game, "key", target, target.code[target.typed - 1]);
  if (target.typed === target.letters.length) finish(game, target);
  else if (target.kind === "sentence" && target.wordEnds.includes(target.typed)) finishWordOfSentence(game, target);
}

function slip(game: Game, target: QuestTarget, digit: number): void {
  const { state, listener } = game;
  target.mistakes++;
  if (!trigger(game, "slip", target)) {
    target.isClean = false;
    dentStreak(game);
    if (target.kind === "sentence" ? state.fight?.phase.lunges : state.hardship.stumbles && isThreat(target))
      lunge(game, target);
  }
  listener?.({ type: "key", digit, result: "mistake", target }, state);
}

export function pressDigit(game: Game, digit: number): void {
  const { season, state, listener } = game;
  const target = state.lock ?? (targetFor(state, digit) as QuestTarget | null);
  let result = judge(season, state, digit, target);
  state.keys++;
  if (state.spareDigits !== "" && isSpare(state, digit, result)) {
    state.spareDigits = state.spareDigits.slice(1);
    state.lastDigitTick = state.tick;
    result = "bounce";
  } else if (result !== "bounce") state.spareDigits = "";

  if (!target || result === "stray" || result === "bounce")
    return listener?.({ type: "key", digit, result, target: state.lock }, state);
  if (result === "correct") return advance(game, target, digit);
  if (!trigger(game, "wrongKey", target, String(digit))) return slip(game, target, digit);
  const wanted = nextDigit(state, target);
  // Whoever notices the slip will press the right key after all.
  state.spareDigits = String(wanted);
  advance(game, target, wanted);
}

/** False if the spell is not charged, or there is nothing to cast it at. */
export function castSpell(game: Game): boolean {
  const { season, state } = game;
  const [lowest] = threats(state);
  if (!lowest || state.chargeTicks < season.fullChargeTicks) return false;
  state.chargeTicks = 0;
  trigger(game, "cast", lowest);
  return true;
}
