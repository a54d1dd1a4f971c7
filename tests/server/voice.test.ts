import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../scripts/harness/server-process.ts";
import { Narrator } from "../../server/voice/narrator.ts";
import { vocabulary } from "../../src/core/hunt/vocabulary.ts";
import index from "../../src/modes/hunt/voice/packs/en.json";
import { haveProgram } from "../support/needs.ts";
import { serveOnAnyDatabase } from "../support/servers.ts";

test.runIf(haveProgram("ffmpeg"))("every built-in word has audio that is neither silent nor clipped", () => {
  expect(Object.keys(index.clips)).toEqual([...vocabulary().keys()]);
  const decoded = execFileSync("ffmpeg", "-v error -i public/voice/pack.mp3 -f f32le -".split(" "), { maxBuffer: 1e9 });
  const samples = new Float32Array(decoded.buffer, decoded.byteOffset, decoded.length / 4);
  // At 32 kbit/s and 24 kHz, a byte is six samples.
  expect(samples.length).toBe(readFileSync("public/voice/pack.mp3").length * 6);
  let start = 0;
  for (const [word, bytes] of Object.entries(index.clips)) {
    const peak = samples
      .subarray(start, (start += bytes * 6))
      .reduce((loudest, sample) => Math.max(loudest, Math.abs(sample)), 0);
    expect(peak > 0.3 && peak < 1, `${word} peaks at ${peak}`).toBe(true);
  }
});

async function speech(environment) {
  const server = await serveOnAnyDatabase(environment);
  onTestFinished(() => server.stop());
  return (query) => fetch(`${server.url}/api/tts?${query}`);
}

test("without the opt-in /api/tts says so, and bad input is refused first", async () => {
  const get = await speech({ VOICE_DIR: scratchFolder() });
  expect(await (await fetch(new URL("/api/v1/host", (await get("")).url))).json()).toMatchObject({ hasVoice: false });
  expect((await (await get("text=cat")).json()).error).toMatchObject({
    code: "voice_off",
    message: expect.stringContaining("voice:install"),
  });
  for (const query of ["", "text=...", `text=${"a".repeat(101)}`, "text=cat&voice=../x", "text=cat&speed=9"])
    expect((await get(query)).status).toBe(400);
  expect((await (await get(`text=${"a".repeat(101)}`)).json()).error.message).toContain("at most 100 characters");
});

test("the narrator renders a text once, and bounds its queue and its cache", async () => {
  const voice = scratchFolder();
  mkdirSync(join(voice, "node_modules/kokoro-js"), { recursive: true });
  writeFileSync(join(voice, "node_modules/kokoro-js/package.json"), "{}");
  const folders = { voice, cache: join(voice, "cache"), workerFile: join(voice, "worker.cjs") };
  writeFileSync(
    folders.workerFile,
    'const { parentPort } = require("node:worker_threads"); let calls = 0; parentPort.on("message", () => setTimeout(() => parentPort.postMessage(new Uint8Array(100).fill(++calls)), 100));',
  );
  const narrator = new Narrator(folders, 350);
  onTestFinished(() => narrator.stop());
  const speak = (text) =>
    narrator.speak({ text, voice: "af_nicole", speed: 1 }).then(
      ({ wav }) => wav[0],
      ({ code }) => code,
    );

  expect(await Promise.all([speak("same"), speak("same")])).toEqual([1, 1]);
  expect((await Promise.all([..."abcdefghij"].map(speak))).filter((answer) => answer === "rate_limited")).toHaveLength(
    2,
  );
  expect(readdirSync(folders.cache)).toHaveLength(3);
});
