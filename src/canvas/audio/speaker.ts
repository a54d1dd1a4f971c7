import { logged } from "../../platform/failures.ts";
import { arrange, type Tune } from "./music.ts";
import { SOUNDS, type SoundName } from "./sounds.ts";
import { render, renderLoop, SAMPLE_RATE, type Note } from "./synth.ts";

/** One of the shared sounds, or a mode's own notes. */
export type Sound = SoundName | (() => Note[]);
type LoopName = Tune | string | number | null;
type Score = ReturnType<typeof arrange>;

export const MAX_VOLUME = 5;
const GESTURES = ["keydown", "touchend", "mousedown"];

/** Plays sounds and one looping tune. Nothing waits on it, and where there is no audio it is silent. */
export class Speaker {
  private context: AudioContext | undefined;
  private readonly sounds = new Map<Sound, AudioBuffer>();
  private rendered: { name: LoopName; buffer: AudioBuffer } | undefined;
  private loop: AudioBufferSourceNode | undefined;
  private speech: AudioBufferSourceNode | undefined;
  private loopTurn = 0;
  private wantedLoop: LoopName = null;

  /** Volumes are from 0 to `MAX_VOLUME`. */
  constructor(private readonly volumes: () => { soundVolume: number; musicVolume: number }) {
    // Browsers suspend audio until a gesture, and again after a call or an alarm.
    for (const gesture of GESTURES) addEventListener(gesture, () => this.wake(), true);
  }

  play(sound: Sound, semitones = 0): void {
    const { soundVolume } = this.volumes();
    const context = soundVolume > 0 && this.open();
    // A suspended context would play everything at once when it wakes.
    if (!context || context.state !== "running") return;
    const start = (): void => {
      if (!this.sounds.has(sound))
        this.sounds.set(sound, toBuffer(context, render((typeof sound === "string" ? SOUNDS[sound] : sound)())));
      const source = connect(context, this.sounds.get(sound)!, soundVolume);
      source.playbackRate.value = Math.pow(2, semitones / 12);
      source.start();
    };
    if (this.sounds.has(sound)) start();
    // Making a sound for the first time would hold up the frame that shows its cause.
    else setTimeout(start);
  }

  /** Undefined if the recording cannot be played here. */
  async decode(encoded: ArrayBuffer): Promise<AudioBuffer | undefined> {
    return this.open()?.decodeAudioData(encoded).catch(logged("decode a recording"));
  }

  /** Plays a recording, in place of any other. Resolves at its end, or with false if it cannot be played. */
  speak(recording: AudioBuffer, pauseSeconds = 0, fromSeconds = 0): Promise<boolean> {
    this.hush();
    const { context } = this;
    return new Promise((resolve) => {
      if (context?.state !== "running") return resolve(false);
      // Speech is never quieter than the effects around it.
      this.speech = connect(context, recording, Math.min(MAX_VOLUME, this.volumes().soundVolume + 2));
      this.speech.onended = () => resolve(true);
      this.speech.start(context.currentTime + pauseSeconds, fromSeconds);
    });
  }

  /** The gesture that wakes audio may have come only just now. Null if there is nothing to wait for. */
  waking(): Promise<void> | null {
    const { context } = this;
    return context && context.state !== "running" ? context.resume() : null;
  }

  hush(): void {
    this.speech?.stop();
    this.speech = undefined;
  }

  /** Null for silence. */
  playTune(tune: Tune | null): void {
    this.playLoop(tune, () => arrange(tune!));
  }

  /** A loop with a new name starts once it has been rendered. */
  playLoop(name: LoopName, score: () => Score): void {
    if (name === this.wantedLoop) return;
    const turn = ++this.loopTurn;
    this.wantedLoop = name;
    this.loop?.stop();
    this.loop = undefined;
    if (name !== null) setTimeout(() => this.startLoop(name, score, () => turn === this.loopTurn), 50);
  }

  private startLoop(name: LoopName, score: () => Score, isWanted: () => boolean): void {
    const { musicVolume } = this.volumes();
    const context = musicVolume > 0 && this.open();
    if (!context || !isWanted()) return;
    const start = (buffer: AudioBuffer): void => {
      this.rendered = { name, buffer };
      this.loop = connect(context, buffer, musicVolume);
      this.loop.loop = true;
      this.loop.start();
    };
    if (this.rendered?.name === name) return start(this.rendered.buffer);
    const { notes, seconds } = score();
    renderLoop(notes, seconds, isWanted, (samples) => start(toBuffer(context, samples)));
  }

  private open(): AudioContext | undefined {
    try {
      return (this.context ??= new AudioContext());
    } catch (error) {
      return logged("start sound")(error);
    }
  }

  private wake(): void {
    if (this.context && this.context.state !== "running") void this.context.resume().catch(logged("resume sound"));
  }
}

function toBuffer(context: AudioContext, samples: Float32Array): AudioBuffer {
  const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.getChannelData(0).set(samples);
  return buffer;
}

function connect(context: AudioContext, buffer: AudioBuffer, volume: number): AudioBufferSourceNode {
  const source = context.createBufferSource();
  const gain = context.createGain();
  source.buffer = buffer;
  // Loudness is heard as roughly the root of the gain.
  gain.gain.value = Math.pow(volume / MAX_VOLUME, 2);
  source.connect(gain);
  gain.connect(context.destination);
  return source;
}
