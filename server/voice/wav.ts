import { SAMPLE_RATE } from "./kokoro.ts";

const PEAK = 0.8;
/** A share of the peak below which the ends of a clip count as silence. */
const SILENCE = 0.01;
const LEAD_SECONDS = 0.04;
const TAIL_SECONDS = 0.1;

/** Cuts the silence at both ends, so that a prompt starts at once, and brings every clip to one level. */
export function tidy(samples: Float32Array): Float32Array {
  const peak = samples.reduce((loudest, sample) => Math.max(loudest, Math.abs(sample)), 1e-6);
  const isSound = (sample: number): boolean => Math.abs(sample) > peak * SILENCE;
  const start = Math.max(0, samples.findIndex(isSound) - LEAD_SECONDS * SAMPLE_RATE);
  return samples
    .slice(start, samples.findLastIndex(isSound) + TAIL_SECONDS * SAMPLE_RATE)
    .map((sample) => (sample * PEAK) / peak);
}

/** 16-bit mono PCM. */
export function toWav(samples: Float32Array): Buffer {
  const wav = Buffer.alloc(44 + samples.length * 2);
  wav.write("RIFF", 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write("WAVEfmt ", 8);
  wav.writeUInt32LE(16, 16);
  wav.writeUInt16LE(1, 20);
  wav.writeUInt16LE(1, 22);
  wav.writeUInt32LE(SAMPLE_RATE, 24);
  wav.writeUInt32LE(SAMPLE_RATE * 2, 28);
  wav.writeUInt16LE(2, 32);
  wav.writeUInt16LE(16, 34);
  wav.write("data", 36);
  wav.writeUInt32LE(samples.length * 2, 40);
  samples.forEach((sample, index) => wav.writeInt16LE(Math.round(sample * 32_767), 44 + index * 2));
  return wav;
}
