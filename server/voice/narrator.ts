import { once } from "node:events";
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { Refusal } from "../../src/protocol/errors.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { sha256 } from "../secrets.ts";
import { isVoiceInstalled } from "./kokoro.ts";

export interface Utterance {
  text: string;
  voice: string;
  speed: number;
}

interface Folders {
  /** Where the opt-in put kokoro-js. */
  voice: string;
  cache: string;
  workerFile: string;
}

/** Speaks one utterance at a time with one copy of the model, and keeps the results on disk. */
export class Narrator {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly pending = new Map<string, Promise<Buffer>>();

  constructor(
    private readonly folders: Folders,
    private readonly cacheBytes: number = LIMITS.speechCacheBytes,
  ) {}

  get isInstalled(): boolean {
    return isVoiceInstalled(this.folders.voice);
  }

  async speak(utterance: Utterance): Promise<{ wav: Buffer; wasCached: boolean }> {
    if (!this.isInstalled)
      throw new Refusal(
        "voice_off",
        'This server has no voice. Its host can add one with "npm run voice:install" or "t9-wizard install-voice".',
      );
    const file = join(
      this.folders.cache,
      `${sha256(JSON.stringify([utterance.text, utterance.voice, utterance.speed])).toString("hex")}.wav`,
    );
    const cached = await readFile(file).catch(() => undefined);
    if (!cached) return { wav: await (this.pending.get(file) ?? this.enqueue(file, utterance)), wasCached: false };
    await utimes(file, new Date(), new Date()).catch(() => undefined);
    return { wav: cached, wasCached: true };
  }

  async stop(): Promise<void> {
    await this.worker?.terminate();
  }

  private enqueue(file: string, utterance: Utterance): Promise<Buffer> {
    if (this.pending.size >= LIMITS.speechQueue)
      throw new Refusal("rate_limited", "The voice is busy. Try again in a few seconds.", 10);
    const rendering = this.queue.then(() => this.render(file, utterance)).finally(() => this.pending.delete(file));
    this.pending.set(file, rendering);
    this.queue = rendering.catch(() => undefined);
    return rendering;
  }

  private async render(file: string, utterance: Utterance): Promise<Buffer> {
    const worker = (this.worker ??= new Worker(this.folders.workerFile, {
      workerData: this.folders.voice,
      execArgv: [],
    }).on("error", () => (this.worker = undefined)));
    worker.postMessage(utterance);
    const [bytes] = (await once(worker, "message").catch((error: Error) => {
      throw new Refusal("unavailable", `The voice could not speak: ${error.message.split("\n")[0]}`, 60);
    })) as [Uint8Array];

    await mkdir(this.folders.cache, { recursive: true });
    // Renamed into place, so that no reader finds half a file.
    await writeFile(`${file}.${process.pid}`, bytes);
    await rename(`${file}.${process.pid}`, file);
    await this.trimCache();
    return Buffer.from(bytes);
  }

  /** Removes the least recently used files past the limit. */
  private async trimCache(): Promise<void> {
    const paths = (await readdir(this.folders.cache)).map((name) => join(this.folders.cache, name));
    const files = await Promise.all(
      paths.map(async (path) => ({ path, ...(await stat(path).catch(() => ({ size: 0, mtimeMs: 0 }))) })),
    );
    let total = 0;
    for (const { path, size } of files.sort((a, b) => b.mtimeMs - a.mtimeMs))
      if ((total += size) > this.cacheBytes) await rm(path, { force: true });
  }
}
