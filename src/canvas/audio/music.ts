import { melody, type Note, type Wave } from "./synth.ts";

const STEPS_PER_BAR = 8;

/** Eight bars of eighth notes. Pitches are semitones from `key`. */
export interface Tune {
  beatsPerMinute: number;
  key: number;
  voice: Wave;
  lead: string;
  /** The root of each bar's chord. */
  roots: number[];
  /** One bar, from the chord's root. */
  bass: string;
  /** One bar: k is a kick, s a snare, h a hi-hat. */
  drums: string;
}

const DRUMS: Record<string, Omit<Note, "startSeconds"> | undefined> = {
  k: { wave: "triangle", pitch: 52, seconds: 0.09, volume: 0.25, slide: -20 },
  s: { wave: "noise", pitch: 110, seconds: 0.09, volume: 0.09 },
  h: { wave: "noise", pitch: 124, seconds: 0.03, volume: 0.05 },
};

export function arrange(tune: Tune): { notes: Note[]; seconds: number } {
  const { beatsPerMinute, key, voice, lead, roots, bass, drums } = tune;
  const stepSeconds = 30 / beatsPerMinute;
  const leadNotes = melody(voice, lead, key, stepSeconds, voice === "triangle" ? 0.2 : 0.11);
  const echo = leadNotes.map((note) => ({
    ...note,
    startSeconds: note.startSeconds + stepSeconds * 1.5,
    seconds: stepSeconds,
    volume: note.volume * 0.3,
  }));
  const notes = [...leadNotes, ...echo];
  roots.forEach((root, bar) => {
    const barSeconds = bar * STEPS_PER_BAR * stepSeconds;
    for (const note of melody("triangle", bass, 48 + ((key + 6) % 12) - 6 + root, stepSeconds, 0.22))
      notes.push({ ...note, startSeconds: barSeconds + note.startSeconds });
    drums
      .split("")
      .forEach(
        (hit, step) => DRUMS[hit] && notes.push({ ...DRUMS[hit], startSeconds: barSeconds + step * stepSeconds }),
      );
  });
  return { notes, seconds: roots.length * STEPS_PER_BAR * stepSeconds };
}
