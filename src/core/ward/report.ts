import { wordsPerMinute } from "../engine/highlights.ts";
import type { ModeRules, RunDigest } from "../engine/mode-rules.ts";
import { ratio, type Rate } from "../engine/ratio.ts";
import { TICK_MS, type RunRecord } from "../engine/record.ts";
import { replay } from "../engine/replay.ts";
import { charactersDone, type WardEvent, type WardRules, type WardState } from "./rules.ts";
import { wardRulesOf } from "./seasons/index.ts";
import { unpackSetup } from "./setup.ts";
import { wordsToType, type Story } from "./story.ts";

const WEAK_KEYS = 5;

export interface WardStats {
  wordsPerMinute: number | null;
  accuracy: Rate;
  completionMs: number;
  rightCharacters: number;
  charactersTyped: number;
  wordsCompleted: number;
  /** The lamp's blackouts, if there is no camera. */
  blinks: number;
  /** The characters most often missed, worst first. Empty without the story's words. */
  weakKeys: { key: string; misses: number }[];
}

export function reportWardRun(record: RunRecord, story?: Story): WardStats {
  const words = story && wordsToType(story, unpackSetup(record.setup).way, record.season);
  const misses = new Map<string, number>();
  const state = replay(wardRulesOf(record.season), record, (event, { chapter, word, marks }) => {
    // Only a word's first slip: what follows it is out of step, not weak.
    const wanted =
      event.type === "character" &&
      !event.isRight &&
      marks.every(Boolean) &&
      words?.[chapter]?.[word]?.[marks.length]?.toLowerCase();
    if (wanted) misses.set(wanted, (misses.get(wanted) ?? 0) + 1);
  });
  const { rightCharacters, wrongCharacters, clockTicks, blinks, setup, chapter } = state;
  const charactersTyped = charactersDone(state);
  return {
    wordsPerMinute: wordsPerMinute(charactersTyped, clockTicks),
    accuracy: ratio(rightCharacters, rightCharacters + wrongCharacters),
    completionMs: clockTicks * TICK_MS,
    rightCharacters,
    charactersTyped,
    blinks,
    wordsCompleted: setup.wordLengths.slice(0, chapter).reduce((sum, { length }) => sum + length, state.word),
    weakKeys: Array.from(misses, ([key, count]) => ({ key, misses: count }))
      .sort((a, b) => b.misses - a.misses || (a.key < b.key ? -1 : 1))
      .slice(0, WEAK_KEYS),
  };
}

/** Throws a `RecordError` for an unknown season. */
export function wardModeRules(season: number): ModeRules<WardState, WardEvent> & WardRules {
  const rules = wardRulesOf(season);
  return {
    ...rules,
    digest(record): RunDigest & { storyId: string } {
      const { accuracy, completionMs, rightCharacters, charactersTyped, wordsCompleted } = reportWardRun(record);
      const end = replay(rules, record);
      return {
        result: rules.summarise(end),
        accuracy,
        totals: { playMs: completionMs, correctKeypresses: rightCharacters, charactersTyped, wordsCompleted },
        storyId: end.setup.storyId,
      };
    },
  };
}
