export const SAMPLE_RATE = 22_050;

export type Wave = "pulse" | "square" | "triangle" | "noise";

export interface Note {
  wave: Wave;
  /** A MIDI note number: 69 is the A at 440 Hz. For noise, higher is brighter. */
  pitch: number;
  startSeconds: number;
  seconds: number;
  volume: number;
  /** Semitones that it slides by the end. */
  slide?: number;
}

const ATTACK_SAMPLES = 60;
const SLICE_MS = 5;

/** Mixes a note into `samples`. What runs past the end wraps to the start, which makes a loop seamless. */
function addNote(samples: Float32Array, { wave, pitch, startSeconds, seconds, volume, slide = 0 }: Note): void {
  const length = Math.floor(seconds * SAMPLE_RATE);
  const glide = Math.pow(2, slide / 12 / length);
  const duty = wave === "pulse" ? 0.25 : 0.5;
  let step = (440 * Math.pow(2, (pitch - 69) / 12)) / SAMPLE_RATE;
  let at = Math.floor(startSeconds * SAMPLE_RATE);
  let phase = 0;
  let register = 0x2a5f;
  let smoothed = 0;
  for (let i = 0; i < length; i++, at++) {
    phase += step *= glide;
    if (phase >= 1) {
      phase -= 1;
      register = (register >> 1) | (((register ^ (register >> 1)) & 1) << 14);
    }
    const level =
      wave === "triangle"
        ? 4 * Math.abs(phase - 0.5) - 1
        : wave === "noise"
          ? (register & 1) * 2 - 1
          : phase < duty
            ? 2 - 2 * duty
            : -2 * duty;
    // Takes the hardest edge off, which small speakers turn into buzz.
    smoothed += (level - smoothed) * 0.55;
    if (at >= samples.length) at -= samples.length;
    samples[at]! += smoothed * volume * Math.min(i / ATTACK_SAMPLES, 1 - i / length);
  }
}

/** Without `loopSeconds` it lasts until the last note has ended. */
export function render(notes: readonly Note[], loopSeconds?: number): Float32Array {
  const seconds = loopSeconds ?? Math.max(...notes.map((note) => note.startSeconds + note.seconds));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  for (const note of notes) addNote(samples, note);
  return samples;
}

/** Mixes a loop a little at a time: in one go it would stall a slow phone, and pause the game. `isWanted` can stop it. */
export function renderLoop(
  notes: readonly Note[],
  seconds: number,
  isWanted: () => boolean,
  onDone: (samples: Float32Array) => void,
): void {
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  let next = 0;
  const mixSome = (): void => {
    if (!isWanted()) return;
    const endMs = performance.now() + SLICE_MS;
    do addNote(samples, notes[next++]!);
    while (next < notes.length && performance.now() < endMs);
    if (next < notes.length) setTimeout(mixSome, SLICE_MS);
    else onDone(samples);
  };
  mixSome();
}

export function tone(wave: Wave, pitch: number, seconds: number, volume: number, slide = 0): Note {
  return { wave, pitch, startSeconds: 0, seconds, volume, slide };
}

/** One pitch for each step; "." is a rest and "-" holds the note before. */
export function melody(wave: Wave, steps: string, root: number, stepSeconds: number, volume: number): Note[] {
  const notes: Note[] = [];
  steps
    .trim()
    .split(/[\s|]+/)
    .forEach((step, index) => {
      if (step === "-") notes[notes.length - 1]!.seconds += stepSeconds;
      else if (step !== ".")
        notes.push({
          wave,
          pitch: root + Number(step),
          startSeconds: index * stepSeconds,
          seconds: stepSeconds * 1.3,
          volume,
        });
    });
  return notes;
}
