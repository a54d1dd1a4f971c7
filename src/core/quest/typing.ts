import { isLetterKey, keyTypes, type Key } from "../t9/keys.ts";
import type { KeyResult } from "../t9/state.ts";
import { nextDigit, removeTarget, targetFor } from "../t9/targets.ts";
import { judge, noteSlip, typeLetter } from "../t9/typing.ts";
import { afterWound } from "./bosses.ts";
import { afterKill, lunge, shove } from "./combat.ts";
import type { Game } from "./game.ts";
import { trigger } from "./hooks.ts";
import { percentOf, ticksToType } from "./pace.ts";
import { collect, rollDrop } from "./power-ups.ts";
import { charge, dentStreak, pay, rewardCleanWord } from "./scoring.ts";
import type { QuestState, QuestTarget } from "./state.ts";
import { digitsOf, isThreat, threats, untypedLetters } from "./targets.ts";

/** A clean word drives a lunging boss back by this share of the time that it took. */
const RECOIL_PERCENT = 20;

/** Whether the key is one that a spell has already typed. Fingers run on through a word that fire has cut short. */
function isSpare(state: QuestState, key: Key, result: KeyResult): boolean {
  if (!keyTypes(state.language, key, state.spareLetters, 0)) return false;
  // It could also begin another word. That takes reading, and so longer than a key within a word.
  return result !== "correct" || (!state.lock && state.tick - state.lastKeyTick < ticksToType(state, 1));
}

function completeWord(game: Game, target: QuestTarget, digits: string): void {
  trigger(game, "word", target, digits);
  if (target.isClean) trigger(game, "cleanWord", target, digits);
  target.isClean = true;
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
  state.spareLetters = untypedLetters(state, target);
  if (target.power) return collect(game, target, target.power);
  if (target.kind === "mote") {
    charge(game, ticksToType(state, 1));
    return listener?.({ type: "kill", target, isWiped: false }, state);
  }

  const digits = target.kind === "sentence" ? lastWordOf(target) : digitsOf(target);
  if (target.isClean) rewardCleanWord(game, digits.length);
  if (target.kind === "sentence") state.bossHealth--;
  listener?.({ type: "kill", target, isWiped: false }, state);
  if (target.kind === "enemy") afterKill(game, target);
  completeWord(game, target, digits);
  if (target.kind === "enemy") rollDrop(game, target);
  else afterWound(game, state.fight!, target);
}

function advance(game: Game, target: QuestTarget, key: Key): void {
  const { state, listener } = game;
  typeLetter(state, target, key);
  target.isHidden = false;
  state.measuredKeys++;
  state.keysSinceSlip++;
  state.runOnTicks = 0;
  if (!target.power) pay(game, 1);
  listener?.({ type: "key", key, result: "correct", isSlip: false, target }, state);
  if (target.typed === 1 && isThreat(target)) trigger(game, "lock", target);
  if (!target.power && state.hooked.key.length > 0) trigger(game, "key", target, target.code[target.typed - 1]);
  if (target.typed === target.letters.length) finish(game, target);
  else if (target.kind === "sentence" && target.wordEnds.includes(target.typed)) finishWordOfSentence(game, target);
}

/** Whether the key is a new slip. If it is a letter, the field waits for the fingers that run on. */
function noteWrongKey({ season: { runOn }, state }: Game, key: Key, result: KeyResult): boolean {
  if (!noteSlip(state, key, result)) return false;
  if (runOn && isLetterKey(key) && state.keysSinceSlip >= runOn.afterKeys) {
    state.runOnTicks = runOn.ticks + ticksToType(state, runOn.keys);
    state.keysSinceSlip = 0;
  }
  return true;
}

function slip(game: Game, target: QuestTarget, key: Key): void {
  const { season, state, listener } = game;
  const isSlip = noteWrongKey(game, key, "mistake");
  if (isSlip) target.mistakes++;
  if ((isSlip || !season.runOn) && !trigger(game, "slip", target)) {
    target.isClean = false;
    dentStreak(game);
    if (target.kind === "sentence" ? state.fight?.phase.lunges : state.hardship.stumbles && isThreat(target))
      lunge(game, target);
  }
  listener?.({ type: "key", key, result: "mistake", isSlip, target }, state);
}

export function pressKey(game: Game, key: Key): void {
  const { season, state, listener } = game;
  const target = state.lock ?? (targetFor(state, key) as QuestTarget | null);
  let result = judge(season, state, key, target);
  state.keys++;
  if (state.spareLetters !== "" && isSpare(state, key, result)) {
    state.spareLetters = state.spareLetters.slice(1);
    state.lastKeyTick = state.tick;
    result = "bounce";
  } else if (result !== "bounce") state.spareLetters = "";

  if (!target || result === "stray" || result === "bounce") {
    const isSlip = noteWrongKey(game, key, result);
    return listener?.({ type: "key", key, result, isSlip, target: state.lock }, state);
  }
  if (result === "correct") return advance(game, target, key);
  const isLetter = isLetterKey(key);
  // Only the slip itself can be corrected, and not the letters that run on after it.
  if ((isLetter && state.hasSlipped) || !trigger(game, "wrongKey", target, isLetter ? "" : String(key)))
    return slip(game, target, key);
  // Whoever notices the slip will press the right key after all.
  state.spareLetters = target.letters[target.typed]!;
  advance(game, target, isLetter ? target.letters.charCodeAt(target.typed) : nextDigit(state, target));
}

/** False if the spell is not charged, or there is nothing to cast it at. */
export function castSpell(game: Game): boolean {
  const { season, state } = game;
  const [lowest] = threats(state);
  if (!lowest || state.chargeTicks < season.fullChargeTicks) return false;
  state.chargeTicks = 0;
  trigger(game, "cast", lowest);
  trigger(game, "afterCast", lowest);
  return true;
}
