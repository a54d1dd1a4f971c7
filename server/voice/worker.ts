import { parentPort, workerData } from "node:worker_threads";
import { loadKokoro } from "./kokoro.ts";
import { tidy, toWav } from "./wav.ts";

// A thread of its own, because the model blocks the one it runs on for a second or more.
const synthesise = await loadKokoro(workerData as string);
parentPort!.on("message", ({ text, voice, speed }: { text: string; voice: string; speed: number }) => {
  void synthesise(text, voice, speed).then((samples) => parentPort!.postMessage(toWav(tidy(samples))));
});
