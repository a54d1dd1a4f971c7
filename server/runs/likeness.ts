import type { Stroke, TypingTrace } from "../../src/core/engine/referee.ts";
import { sha256 } from "../secrets.ts";

/** A row of `likenesses`, which the SQL function `resembled_runs` compares. No run can be rebuilt from it. */
export interface Sketch {
  course: string;
  score: number;
  /** 64-bit hashes, in decimal. */
  marks: string[];
  /** Bit strings: the places typed in the run's quickest and slowest thirds, and its mistakes. */
  quick: string;
  slow: string;
  slips: string;
}

// Stored sketches are compared with new ones, so these and the hashes cannot change.
const RHYTHM_BITS = 4096;
const SLIP_BITS = 1024;
/** More would fill the bits, and then any two runs would share most. */
const MAX_SLIPS = 200;
/** A stretch of keys is long enough when the odds against two people timing it alike, to the tick, reach this. */
const STRETCH_ODDS = 2 ** 40;
const MAX_STRETCH_KEYS = 100;
const STRETCH_MARKS = 8;
/** With fewer mistakes, two honest players could share all their keys, or all their mistakes. */
const MIN_MISTAKES = { forKeys: 2, forSlips: 4 };

/** FNV-1a. */
function quickHash(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash ^ (hash >>> 15)) >>> 0;
}

function bitString(length: number, set: number[]): string {
  const bits = Buffer.alloc(length, "0");
  for (const index of set) bits.write("1", index);
  return bits.toString();
}

function firstAtEachPlace(strokes: Stroke[]): Stroke[] {
  const seen = new Set<string>();
  return strokes.filter(({ place }) => seen.size < seen.add(place).size);
}

/** Slow keys vary more, so it takes fewer: about 15 at two keys a second, and 30 at ten. */
function stretchFrom(strokes: Stroke[], start: number): string[] {
  const gaps: number[] = [];
  for (let odds = 1; odds < STRETCH_ODDS;) {
    const stroke = strokes[start + gaps.length];
    if (!stroke || gaps.length === MAX_STRETCH_KEYS) return [];
    gaps.push(stroke.gap);
    odds *= 1 + Math.min(stroke.gap, 30) / 2;
  }
  return [`${strokes[start]!.place}:${gaps.join()}`];
}

/** The stretches are chosen by their own hashes, so a copy that is cut or patched chooses mostly the same. */
function chosenStretches(strokes: Stroke[]): string[] {
  return strokes
    .flatMap((_, start) => stretchFrom(strokes, start))
    .map((text) => ({ text, order: quickHash(text) }))
    .sort((a, b) => a.order - b.order)
    .slice(0, STRETCH_MARKS)
    .map(({ text }) => text);
}

/** By rank, so that speeding a run up or nudging its keys changes little. Everyone is slow to open a word. */
function rhythmOf(strokes: Stroke[]): Pick<Sketch, "quick" | "slow"> {
  const bitOf = ({ place }: Stroke): number => quickHash(place) % RHYTHM_BITS;
  const places = new Uint16Array(RHYTHM_BITS);
  const candidates = strokes.filter(({ opensWord }) => !opensWord);
  for (const stroke of candidates) places[bitOf(stroke)]!++;
  // A bit that two places share is left out, since a copy that lacks one of them would give it the other's gap.
  const inWords = candidates.filter((stroke) => places[bitOf(stroke)] === 1);
  const sorted = Int32Array.from(inWords, ({ gap }) => gap).sort();
  const gapAt = (share: number): number => sorted[Math.floor(sorted.length * share)] ?? 0;
  const bitsWhere = (test: (gap: number) => boolean): string =>
    bitString(RHYTHM_BITS, inWords.filter(({ gap }) => test(gap)).map(bitOf));
  return {
    quick: bitsWhere((gap) => gap <= gapAt(1 / 3) && gap < gapAt(1 / 2)),
    slow: bitsWhere((gap) => gap >= gapAt(2 / 3) && gap > gapAt(1 / 2)),
  };
}

export function sketchOf(course: string, score: number, { strokes = [], keys, mistakes }: TypingTrace): Sketch {
  const right = firstAtEachPlace(strokes.filter(({ slip }) => slip === null));
  const slips = firstAtEachPlace(strokes.filter(({ slip }) => slip !== null))
    .slice(0, MAX_SLIPS)
    .map(({ place, slip }) => `${place} ${slip}`);
  const marked = chosenStretches(right);
  if (mistakes >= MIN_MISTAKES.forKeys) marked.push(`keys ${keys.join("")}`);
  if (slips.length >= MIN_MISTAKES.forSlips) marked.push(`slips ${slips.join()}`);
  return {
    course,
    score,
    marks: marked.map((text) => String(sha256(`${course}/${text}`).readBigInt64BE())),
    ...rhythmOf(right),
    slips: bitString(
      SLIP_BITS,
      slips.map((slip) => quickHash(slip) % SLIP_BITS),
    ),
  };
}
