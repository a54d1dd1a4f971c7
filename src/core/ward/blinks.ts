/** A person's eye aspect ratios with the eyes open and closed. */
export interface Calibration {
  open: number;
  closed: number;
}

export type EyeEvent = { type: "blink"; startMs: number; endMs: number } | { type: "away" | "back" };

// Closure is 0 at the recent open level and 1 at the person's calibrated depth.
const CLOSED = 0.5;
const REOPENED = 0.35;
/** A lid that has come back up this far has opened, even if not to where it was. */
const REBOUND = 0.45;
/** A blink falls at least this far within `FALL_MS`. Lowering the gaze is slower. */
const FALL = 0.5;
const FALL_MS = 210;
const LONGEST_BLINK_MS = 500;
const BASELINE_MS = 1500;
/** The baseline follows posture, but no lower than this share of the way from closed to open. */
const LOWEST_BASELINE = 0.55;
/** One lost frame is not a lost face. */
const LOST_MS = 300;
const SMALLEST_GAP = 0.2;

export function median(values: readonly number[]): number {
  return values.slice().sort((a, b) => a - b)[values.length >> 1]!;
}

/** From samples with the eyes open, and samples during which they were shut for a moment. Null if the gap is too small to trust. */
export function calibrate(openSamples: readonly number[], shutSamples: readonly number[]): Calibration | null {
  const open = median(openSamples);
  const closed = median(
    shutSamples
      .slice()
      .sort((a, b) => a - b)
      .slice(0, 3),
  );
  return closed < open * (1 - SMALLEST_GAP) ? { open, closed } : null;
}

/** Finds blinks in a stream of ratios at any frame rate. It decides no replay, so it may use floats. */
export class BlinkDetector {
  private recent: { timeMs: number; ratio: number }[] = [];
  private closure: { startMs: number; lastMs: number; baseline: number; deepest: number } | null = null;
  private isAway = false;
  private seenMs: number | null = null;

  constructor(private readonly calibration: Calibration) {}

  /** `ratio` is null when no face was found. */
  hear(timeMs: number, ratio: number | null): EyeEvent | null {
    if (ratio === null) {
      if (timeMs - (this.seenMs ??= timeMs) < LOST_MS) return null;
      this.closure = null;
      return this.setAway(true);
    }
    this.seenMs = timeMs;
    const event = this.closure ? this.whileClosed(timeMs, ratio, this.closure) : this.whileOpen(timeMs, ratio);
    // The last sample always stays, however slow the camera.
    this.recent = [...this.recent.filter((sample) => timeMs - sample.timeMs < BASELINE_MS), { timeMs, ratio }];
    return event;
  }

  private baseline(): number {
    const { open, closed } = this.calibration;
    return this.recent.length === 0
      ? open
      : Math.max(closed + (open - closed) * LOWEST_BASELINE, median(this.recent.map(({ ratio }) => ratio)));
  }

  private closureOf(ratio: number, baseline: number): number {
    const { open, closed } = this.calibration;
    return (1 - ratio / baseline) / (1 - closed / open);
  }

  private whileOpen(timeMs: number, ratio: number): EyeEvent | null {
    const baseline = this.baseline();
    const closure = this.closureOf(ratio, baseline);
    const lately = this.recent.filter(
      (sample, index) => timeMs - sample.timeMs <= FALL_MS || index === this.recent.length - 1,
    );
    const isFalling = lately.every((sample) => sample.ratio > ratio);
    const widest = lately.length > 0 ? Math.max(...lately.map((sample) => sample.ratio)) : baseline;
    if (closure >= CLOSED && isFalling && closure - this.closureOf(widest, baseline) >= FALL)
      this.closure = { startMs: timeMs, lastMs: timeMs, baseline, deepest: closure };
    return this.closure ? null : this.setAway(false);
  }

  private whileClosed(timeMs: number, ratio: number, current: NonNullable<BlinkDetector["closure"]>): EyeEvent | null {
    const closure = this.closureOf(ratio, this.isAway ? this.baseline() : current.baseline);
    if (closure > REOPENED && (this.isAway || closure > 1 || current.deepest - closure < REBOUND)) {
      current.deepest = Math.max(current.deepest, closure);
      current.lastMs = timeMs;
      return timeMs - current.startMs > LONGEST_BLINK_MS ? this.setAway(true) : null;
    }
    this.closure = null;
    return this.isAway ? this.setAway(false) : { type: "blink", startMs: current.startMs, endMs: current.lastMs };
  }

  private setAway(isAway: boolean): EyeEvent | null {
    if (isAway === this.isAway) return null;
    this.isAway = isAway;
    return { type: isAway ? "away" : "back" };
  }
}

/** First and last frame of each blink in a recording. NaN is a frame without a face. */
export function findBlinks(
  ratios: readonly number[],
  framesPerSecond: number,
  calibration: Calibration,
): [number, number][] {
  const detector = new BlinkDetector(calibration);
  const frameOf = (timeMs: number): number => Math.round((timeMs * framesPerSecond) / 1000);
  const blinks: [number, number][] = [];
  ratios.forEach((ratio, frame) => {
    const event = detector.hear((frame * 1000) / framesPerSecond, Number.isNaN(ratio) ? null : ratio);
    if (event?.type === "blink") blinks.push([frameOf(event.startMs), frameOf(event.endMs)]);
  });
  return blinks;
}
