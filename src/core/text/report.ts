import { wordsPerMinute } from "../engine/highlights.ts";
import { speedOf, type RunDigest } from "../engine/mode-rules.ts";
import { ratio, type Rate } from "../engine/ratio.ts";
import { TICK_MS, type RunRecord } from "../engine/record.ts";
import { Playhead, replay } from "../engine/replay.ts";
import type { Ruleset, RunResult } from "../engine/ruleset.ts";
import type { Language } from "../languages/language.ts";
import type { Confusion, LetterTally } from "../t9/statistics/types.ts";
import { rightCharacters } from "./score.ts";
import type { TextEvent, TextState, Way } from "./state.ts";

/** A longer gap is a distraction, and says nothing about the letter. */
const MAX_GAP_TICKS = 90;
const MAX_CONFUSIONS = 5;

export type Tallies = Record<string, LetterTally | undefined>;

export interface TextReport {
  result: RunResult;
  language: Language;
  /** Null if no key was pressed. */
  way: Way | null;
  wordsPerMinute: number | null;
  accuracy: Rate;
  rightKeys: number;
  slips: number;
  rightWords: number;
  /** Those that were left wrong or had a slip, without repeats. */
  troubleWords: string[];
  /** By the character that was due, as it is written: "a", "A", ",". A space is not counted. */
  letters: Tallies;
  /** By two neighbours in a word, "th": how the second was typed. */
  pairs: Tallies;
  confusions: Confusion[];
}

export interface TextSecond {
  /** Over the run so far. */
  wordsPerMinute: number;
  /** In this second alone. */
  rightKeys: number;
  slips: number;
}

/** A key is timed only after a right key of the same word: before that, the time goes on reading or mending. */
export function reportText(rules: Ruleset<TextState, TextEvent>, record: RunRecord): TextReport {
  const letters: Tallies = {};
  const pairs: Tallies = {};
  const confusions: Confusion[] = [];
  const trouble = new Set<string>();
  let rightKeys = 0;
  let slips = 0;
  let last: { tick: number; letter: string } | null = null;

  const end = replay(rules, record, (event, { tick, line, way }) => {
    if (event.type === "spelling") return;
    const before = last;
    last = null;
    if (event.type !== "key" || event.result === "runOn") return;
    const { key, wanted, index } = event;
    const isRight = event.result === "right";
    if (isRight) rightKeys++;
    else {
      slips++;
      trouble.add(line.words[index]!);
    }
    if (wanted.trim() === "") return;

    const count = (tallies: Tallies, name: string): void => {
      const tally = (tallies[name] ??= { correct: 0, mistakes: 0, timed: 0, gapTicks: 0 });
      tally[isRight ? "correct" : "mistakes"]++;
      if (!isRight || !before) return;
      tally.timed++;
      tally.gapTicks += Math.min(tick - before.tick, MAX_GAP_TICKS);
    };
    count(letters, wanted);
    if (before) count(pairs, before.letter + wanted);
    if (isRight) last = { tick, letter: wanted };
    else if (way === "keyboard" && key !== " ") {
      const known = confusions.find((one) => one.wanted === wanted && one.typed === key);
      if (known) known.count++;
      else confusions.push({ wanted, typed: key, count: 1 });
    }
  });

  return {
    result: rules.summarise(end),
    language: end.line.language,
    way: end.keys > 0 ? end.way : null,
    wordsPerMinute: wordsPerMinute(rightCharacters(end), end.tick),
    accuracy: ratio(rightKeys, rightKeys + slips),
    rightKeys,
    slips,
    rightWords: end.isWordRight.filter(Boolean).length,
    troubleWords: Array.from(trouble),
    letters,
    pairs,
    confusions: confusions
      .sort((a, b) => b.count - a.count || (a.wanted + a.typed < b.wanted + b.typed ? -1 : 1))
      .slice(0, MAX_CONFUSIONS),
  };
}

/** The run at the end of each of its seconds. */
export function secondsOf(rules: Ruleset<TextState, TextEvent>, record: RunRecord): TextSecond[] {
  const playhead = new Playhead(rules, record);
  const seconds: TextSecond[] = [];
  const count = Math.round((record.ticks * TICK_MS) / 1000);
  for (let second = 1; second <= count; second++) {
    const point = { wordsPerMinute: 0, rightKeys: 0, slips: 0 };
    playhead.advanceTo(second === count ? record.ticks : Math.round((second * 1000) / TICK_MS), (event) => {
      if (event.type === "key" && event.result !== "runOn") point[event.result === "right" ? "rightKeys" : "slips"]++;
    });
    point.wordsPerMinute = wordsPerMinute(rightCharacters(playhead.state), playhead.state.tick) ?? 0;
    seconds.push(point);
  }
  return seconds;
}

export function digestOf(report: TextReport): RunDigest {
  const { result, accuracy, rightKeys, rightWords, letters, language } = report;
  return {
    result,
    accuracy,
    speed: speedOf("lesson", language.code, report.wordsPerMinute, rightWords),
    letters,
    totals: {
      playMs: result.ticks * TICK_MS,
      correctKeypresses: rightKeys,
      charactersTyped: result.score - rightWords,
      wordsCompleted: rightWords,
    },
  };
}
