import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const PACKAGE = "kokoro-js@1.2.1";
const MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX";
export const SAMPLE_RATE = 24_000;

export type Synthesise = (text: string, voice: string, speed: number) => Promise<Float32Array>;

interface Kokoro {
  generate(text: string, options: { voice: string; speed: number }): Promise<{ audio: Float32Array }>;
}

export function isVoiceInstalled(folder: string): boolean {
  return existsSync(join(folder, "node_modules/kokoro-js/package.json"));
}

/** The opt-in. kokoro-js is over 400 MB, so it goes in a folder of its own and is no part of a normal install. */
export function installVoice(folder: string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "private": true }\n');
  const env = { ...process.env, ONNXRUNTIME_NODE_INSTALL_CUDA: "skip" };
  const { status } = spawnSync(`npm install --prefix . --no-audit --no-fund ${PACKAGE}`, {
    cwd: folder,
    env,
    shell: true,
    stdio: "inherit",
  });
  if (status !== 0) throw new Error(`npm could not install ${PACKAGE} in ${folder}.`);
}

/** The first call fetches the model from Hugging Face, into the same folder. */
export async function loadKokoro(folder: string): Promise<Synthesise> {
  const entry = createRequire(resolve(folder, "package.json"))
    .resolve("kokoro-js")
    .replace(/\.cjs$/, ".js");
  const { KokoroTTS } = (await import(pathToFileURL(entry).href)) as {
    KokoroTTS: { from_pretrained(model: string, options: object): Promise<Kokoro> };
  };
  const kokoro = await KokoroTTS.from_pretrained(MODEL, { dtype: "q8", device: "cpu" });
  return async (text, voice, speed) => (await kokoro.generate(text, { voice, speed })).audio;
}
