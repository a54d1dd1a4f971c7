import { openStream, shuffled } from "../engine/random.ts";
import { digitAt } from "../t9/keypad.ts";
import { admit } from "./combat.ts";
import { dealEnemies } from "./dealing.ts";
import type { Game, Tuning } from "./game.ts";
import { hookUp, passiveSpells, trigger } from "./hooks.ts";
import type { BossId, Breed } from "./ids.ts";
import { keysOf } from "./lexicon.ts";
import { keysTypedIn, percentOf, ticksToType } from "./pace.ts";
import { gainLife, payBonus } from "./scoring.ts";
import type { Fight, QuestTarget } from "./state.ts";
import { isThreat, newTarget } from "./targets.ts";

const MIN_HEALTH = 3;
/** Two sentences at once must both fit the smallest screen. */
const LONGEST_OF_TWO = 32;
/** A second head speaks once the first has fallen this many rows. */
const ROWS_BETWEEN_HEADS = 2;
/** A short sentence has less room to make up for one hesitation, so each is given time for a few keys more. */
const GRACE_KEYS = 3;
/** Minions come in a rush, over this share of the time that they take to type. */
const MINION_RUSH_PERCENT = 40;

function repertoire({ season, state }: Game, id: BossId, size: number): { text: string; keys: number }[] {
  const { sentenceTicks, phases } = season.bosses[id];
  const longest = phases.some(({ heads }) => heads > 1) ? LONGEST_OF_TWO : Infinity;
  const wanted = Math.min(longest, keysTypedIn(state, sentenceTicks));
  const random = openStream(state.seed, "sentences", state.stage.world);
  const nearest = shuffled(random, season.lexicon.speeches[id].sentences)
    .map((text, index) => ({ text, index, keys: keysOf(state.language, text) }))
    .sort((a, b) => Math.abs(a.keys - wanted) - Math.abs(b.keys - wanted) || a.index - b.index);
  return shuffled(random, nearest.slice(0, size));
}

/** The fight draws on `repertoireSize` of the boss's sentences: those nearest the length that suits the pace. */
export function beginFight(game: Game, id: BossId, repertoireSize: number): void {
  const { season, state } = game;
  const { phases, fightTicks } = season.bosses[id];
  const sentences = repertoire(game, id, repertoireSize);
  const allKeys = sentences.reduce((sum, { keys }) => sum + keys, 0);
  const eachPhase = Math.round((keysTypedIn(state, fightTicks) * sentences.length) / (allKeys * phases.length));
  state.bossHealth = Math.max(MIN_HEALTH, eachPhase * phases.length);
  state.fight = {
    id,
    maxHealth: state.bossHealth,
    phaseIndex: 0,
    phase: phases[0]!,
    sentences: sentences.map(({ text }) => text),
    spoken: 0,
  };
}

/** Silences a passive spell: the one of the highest rank, or that many places below it. */
export function sealBest(game: Game, place: number): void {
  const passive = passiveSpells(game);
  const best = passive.slice().sort((a, b) => b.rank - a.rank || passive.indexOf(a) - passive.indexOf(b));
  game.state.sealed = best[place]?.id ?? null;
  hookUp(game.state);
}

export function enterPhase(game: Game, fight: Fight, index: number): void {
  const { season, state, listener } = game;
  fight.phaseIndex = index;
  fight.phase = season.bosses[fight.id].phases[index]!;
  if (fight.phase.seals) sealBest(game, index);
  listener?.({ type: "phase", index, sealed: state.sealed }, state);
}

function nextLine({ season, state }: Game, fight: Fight): string {
  const { sentences, phase } = fight;
  const isTaken = (text: string): boolean =>
    state.targets.some(({ typed, code }) => typed === 0 && Number(code[0]) === digitAt(state.language, text));
  const next = fight.spoken++;
  const lines = sentences.map((_, index) => sentences[(next + index) % sentences.length]!);
  const line = (season.partsFirstKeys && lines.find((text) => !isTaken(text))) || lines[0]!;
  return phase.riddles ? line.split(" ").reverse().join(" ") : line;
}

export function speak(game: Game, fight: Fight): void {
  const { season, state } = game;
  const { heads } = fight.phase;
  const side = heads > 1 ? 1 + (fight.spoken & 1) * 2 : 2;
  const text = nextLine(game, fight);
  const sentence = newTarget(state, "sentence", text, (season.fieldWidth * side) >> 2, 0);
  sentence.book = season.lexicon.speeches[fight.id].book;
  const pressure = percentOf(
    percentOf(state.plan.bossPressurePercent[state.stage.world - 1]!, season.bosses[fight.id].speedPercent),
    state.hardship.bossSpeedPercent,
  );
  const typingTicks = ticksToType(state, heads * sentence.code.length + GRACE_KEYS);
  const fallTicks = season.sentenceGraceTicks + Math.floor((typingTicks * 100) / pressure);
  admit(game, sentence, Math.ceil(season.fallDistance / fallTicks));
}

export function secondHeadY({ rowHeight }: Tuning): number {
  return ROWS_BETWEEN_HEADS * rowHeight;
}

/** The boss speaks when its minions are gone and it has a head free. */
export function wantsToSpeak({ season, state }: Game, fight: Fight): boolean {
  if (state.spawned < state.dealt.length) return false;
  let speaking = 0;
  for (const target of state.targets) {
    if (!isThreat(target)) continue;
    if (target.kind !== "sentence" || target.y < secondHeadY(season)) return false;
    speaking++;
  }
  return speaking < Math.min(fight.phase.heads, state.bossHealth);
}

function summon(game: Game, breed: Breed): void {
  const { season, state, listener } = game;
  const keys = keysTypedIn(state, season.minionTicks);
  state.dealt = dealEnemies(game, state.luck, keys, percentOf(season.minionTicks, MINION_RUSH_PERCENT), () => breed);
  state.spawned = state.clockTicks = 0;
  listener?.({ type: "summon" }, state);
}

/** After a sentence is typed and the boss has lost its health. */
export function afterWound(game: Game, fight: Fight, sentence: QuestTarget): void {
  const { season, state } = game;
  if (state.bossHealth > 0 && fight.phase.summons) summon(game, fight.phase.minion ?? "plain");
  const { phases } = season.bosses[fight.id];
  const index = Math.floor(((fight.maxHealth - state.bossHealth) * phases.length) / fight.maxHealth);
  if (state.bossHealth > 0 && index > fight.phaseIndex) enterPhase(game, fight, index);
  trigger(game, "wound", sentence);
}

export function winFight(game: Game): void {
  const { season, state } = game;
  payBonus(game, "boss", { x: season.fieldWidth >> 1, y: 0 }, keysTypedIn(state, season.bossBonusTicks));
  for (let life = 0; life < state.hardship.livesFromBoss; life++) gainLife(game);
  state.sealed = null;
  hookUp(state);
}
