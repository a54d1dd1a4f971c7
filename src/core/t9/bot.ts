import { LiveRun } from "../engine/live-run.ts";
import { below, between, openStream, type Stream } from "../engine/random.ts";
import { MAX_TICKS, newRecord, TICK_MS, type RunRecord, type RunSetup } from "../engine/record.ts";
import type { BotOptions } from "../engine/referee.ts";
import { codeOfDigit } from "./keypad.ts";
import type { T9Rules } from "./rules.ts";
import type { T9State, Target } from "./state.ts";
import { nextDigit, targetFor } from "./targets.ts";
import { playTypist } from "./typist-bot.ts";

/** People's gaps inside a word, at every fifth percentile. */
const IN_WORD_GAPS_MS = [
  30, 100, 120, 136, 150, 163, 176, 189, 202, 216, 230, 246, 263, 283, 306, 333, 367, 413, 480, 600, 800,
];
const MEAN_IN_WORD_GAP_MS = 269;
const NEW_WORD_GAP_MS = [660, 1200] as const;
const MEAN_NEW_WORD_GAP_MS = 930;

/**
 * The time before one key of a word. Human gaps are scaled for each word, so that short and long words average the same pace.
 * If those inside the word would average less than `quickestMs`, they take time from the gap that opens it.
 */
export function drawGapMs(
  random: Stream,
  { msPerKey, timing }: Pick<BotOptions, "msPerKey" | "timing">,
  wordKeys: number,
  opensWord: boolean,
  quickestMs = 0,
): number {
  if (timing === "even") return msPerKey;
  const slot = below(random, IN_WORD_GAPS_MS.length - 1);
  const gapMs = opensWord
    ? between(random, ...NEW_WORD_GAP_MS)
    : between(random, IN_WORD_GAPS_MS[slot]!, IN_WORD_GAPS_MS[slot + 1]!);
  const usualMs = MEAN_NEW_WORD_GAP_MS + (wordKeys - 1) * MEAN_IN_WORD_GAP_MS;
  const inWordMs = Math.min(quickestMs, msPerKey);
  if (MEAN_IN_WORD_GAP_MS * wordKeys * msPerKey >= inWordMs * usualMs)
    return Math.round((gapMs * wordKeys * msPerKey) / usualMs);
  const openingMs = wordKeys * msPerKey - (wordKeys - 1) * inWordMs;
  return Math.round(opensWord ? (gapMs * openingMs) / MEAN_NEW_WORD_GAP_MS : (gapMs * inWordMs) / MEAN_IN_WORD_GAP_MS);
}

/** The digit that was meant, or now and then another. */
export function fumble(random: Stream, { wrongKeysPerThousand }: BotOptions, digit: number): number {
  return below(random, 1000) < wrongKeysPerThousand ? 2 + ((digit - 2 + between(random, 1, 7)) % 8) : digit;
}

/** Plays at least one tick, and on to `dueTick` as long as nothing happens. */
export function waitFor<State extends T9State, Event>(run: LiveRun<State, Event>, dueTick: number): void {
  const idleTicks = dueTick - run.state.tick - 1;
  if (idleTicks > 0) run.rules.coast?.(run.state, idleTicks);
  run.step();
}

/** A power-up if there is one, and otherwise the soonest to land. */
function soonestOf({ season }: T9Rules, { targets }: T9State): Target | null {
  const ticksLeft = (target: Target): number =>
    target.power ? -1 : Math.floor((season.fallDistance - target.y) / target.speed);
  let soonest: Target | null = null;
  for (const target of targets) if (!soonest || ticksLeft(target) < ticksLeft(soonest)) soonest = target;
  return soonest;
}

export class Bot {
  private readonly random: Stream;
  /** When the last key was due, or the field stopped being empty. */
  private sinceMs: number | null = null;
  private gapMs: number | null = null;

  constructor(
    private readonly rules: T9Rules,
    private readonly options: BotOptions,
  ) {
    this.random = openStream(options.player, "bot");
  }

  /** The digit to press now, if any. Ask again after each press, until it answers null. */
  nextPress(state: T9State): number | null {
    const target = state.lock ?? this.chooseTarget(state);
    if (!target) {
      this.sinceMs = this.gapMs = null;
      return null;
    }
    const nowMs = state.tick * TICK_MS;
    this.sinceMs ??= nowMs;
    this.gapMs ??= drawGapMs(this.random, this.options, target.letters.length, target.typed === 0);
    if (nowMs < this.sinceMs + this.gapMs) return null;
    this.sinceMs += this.gapMs;
    this.gapMs = null;
    return fumble(this.random, this.options, nextDigit(state, target));
  }

  /** The tick of its next press, unless something happens first. */
  get dueTick(): number {
    return this.sinceMs === null ? MAX_TICKS : Math.min(MAX_TICKS, Math.ceil((this.sinceMs + this.gapMs!) / TICK_MS));
  }

  /** What the first digit of the most urgent target would lock. */
  private chooseTarget(state: T9State): Target | null {
    const soonest = soonestOf(this.rules, state);
    return soonest && targetFor(state, nextDigit(state, soonest));
  }
}

/** Plays until the run ends or `shouldStop` says so, and returns the record. */
export function playBot(
  rules: T9Rules,
  setup: RunSetup,
  options: BotOptions,
  shouldStop?: (state: T9State) => boolean,
): RunRecord {
  const { typist, player } = options;
  const choose = (state: T9State): Target | null => state.lock ?? soonestOf(rules, state);
  if (typist) return playTypist(rules, setup, { typist, random: openStream(player, "bot"), choose, shouldStop });
  const run = new LiveRun(rules, newRecord(setup));
  const bot = new Bot(rules, options);
  while (run.state.outcome === null && !shouldStop?.(run.state)) {
    const digit = bot.nextPress(run.state);
    if (digit === null) waitFor(run, shouldStop ? 0 : bot.dueTick);
    else run.input(codeOfDigit(digit));
  }
  return run.record;
}
