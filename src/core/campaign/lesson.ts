import { openStream } from "../engine/random.ts";
import { RecordError, type RunSetup } from "../engine/record.ts";
import type { Language } from "../languages/language.ts";
import type { Dealt, Target } from "../t9/state.ts";
import { place } from "./dealing.ts";
import type { Season } from "./season.ts";
import type { CampaignState } from "./state.ts";

// A pace is the time allowed for one key, in tenths of a tick.
const FASTEST_PACE = 50;
export const SLOWEST_PACE = 900;
const READING_TICKS = 30;
/** A word stays on the field for this many times the time that it should take. */
const FALL_ALLOWANCE = 3;
const PAIRED_TICKS = 40;
export const EMPTY_FIELD_TICKS = 15;

/** A lesson's `setup`: its language unless that is English, its first pace, then its words. Words joined by "+" come together. */
export function lessonSetup(pace: number, words: readonly string[], code = "en"): string {
  return [code, pace, ...words].slice(Number(code === "en")).join(" ");
}

function unreadable(): RecordError {
  return new RecordError("bad_record", "The run's record is damaged: its practice words cannot be read.");
}

export function dealLesson(
  season: Season,
  language: Language,
  { seed, setup = "" }: RunSetup,
): { pace: number; dealt: Dealt[] } {
  const parts = /^(?:([a-z]{2}) )?(\d{2,3})((?:[ +][^ +]{2,24})+)$/.exec(setup);
  if (!parts || (parts[1] ?? "en") !== language.code) throw unreadable();
  const isWord = new RegExp(`^[${language.alphabet}]{2,12}$`);
  const placement = openStream(seed, "placement");
  const dealt: Dealt[] = [];
  for (const entry of parts[3]!.match(/[ +][^ +]+/g)!) {
    const text = entry.slice(1);
    if (!isWord.test(text.replace(language.unpressed, ""))) throw unreadable();
    dealt.push({ text, x: place(season, placement, text, dealt), speed: 0, book: null, isPaired: entry[0] === "+" });
  }
  return { pace: clampPace(Number(parts[2])), dealt };
}

export function clampPace(pace: number): number {
  return Math.max(FASTEST_PACE, Math.min(SLOWEST_PACE, Math.floor(pace)));
}

function ticksToType(state: CampaignState, word: string): number {
  return READING_TICKS + Math.floor((word.replace(state.language.unpressed, "").length * state.lessonPace) / 10);
}

export function lessonSpeed(season: Season, state: CampaignState, word: string): number {
  return Math.floor(season.fallDistance / (FALL_ALLOWANCE * ticksToType(state, word)));
}

export function lessonSpawnTicks(state: CampaignState, word: string): number {
  return state.dealt[state.spawned]?.isPaired ? PAIRED_TICKS : ticksToType(state, word);
}

/** Quickens after a word that went in the top third, and eases after one that went lower or landed. */
export function adaptPace(season: Season, state: CampaignState, gone: Target): void {
  const percent = gone.y >= season.fallDistance ? 130 : gone.y * FALL_ALLOWANCE > season.fallDistance ? 110 : 93;
  state.lessonPace = clampPace((state.lessonPace * percent) / 100);
}
