import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadKokoro, type Synthesise } from "../../server/voice/kokoro.ts";
import { tidy, toWav } from "../../server/voice/wav.ts";
import { hasPhrase } from "../../src/core/hunt/prompts.ts";
import { soundAlike } from "../content/pronunciations.ts";

const TAKES_FOLDER = ".cache/voice-takes";
const NUMERALS: Record<string, string> = {
  1: "one",
  2: "two",
  3: "three",
  4: "four",
  5: "five",
  6: "six",
  7: "seven",
  8: "eight",
  10: "ten",
  100: "hundred",
  1000: "thousand",
};

export interface Take {
  text: string;
  voice: string;
  speed: number;
}

/** Whether the recogniser wrote the word, or a homophone, where the word was spoken: right after "Find the word", or in its phrase. */
export function isHeard(word: string, transcript: string): boolean {
  const wordsOf = (text: string): string[] =>
    (text.toLowerCase().match(/[a-z0-9']+/g) ?? []).map((each) => NUMERALS[each] ?? each);
  const heard = wordsOf(transcript.replace(/^.*?\bword\b|\bas in\b.*/gi, ""));
  return (
    soundAlike(wordsOf(word).join(""), heard.join("")) ||
    (hasPhrase(word) && wordsOf(transcript).some((each) => soundAlike(word, each)))
  );
}

/** Renders takes and has them transcribed. Both are slow, so both are kept on disk and a stopped run goes on where it was. */
export class Studio {
  private kokoro: Promise<Synthesise> | undefined;
  private listener: { ask(path: string): Promise<string>; close(): void } | undefined;

  constructor(private readonly voiceFolder: string) {
    mkdirSync(TAKES_FOLDER, { recursive: true });
  }

  async record({ text, voice, speed }: Take): Promise<{ mp3: Buffer; transcript: string }> {
    const stem = `${TAKES_FOLDER}/${createHash("sha256")
      .update(JSON.stringify([text, voice, speed]))
      .digest("hex")
      .slice(0, 24)}`;
    if (!existsSync(`${stem}.txt`)) {
      const synthesise = await (this.kokoro ??= loadKokoro(this.voiceFolder));
      const encode = "-v error -y -f wav -i - -c:a libmp3lame -b:a 32k -write_xing 0 -id3v2_version 0".split(" ");
      execFileSync("ffmpeg", [...encode, `${stem}.mp3`], { input: toWav(tidy(await synthesise(text, voice, speed))) });
      writeFileSync(`${stem}.txt`, await (this.listener ??= startListener()).ask(`${stem}.mp3`));
    }
    return { mp3: readFileSync(`${stem}.mp3`), transcript: readFileSync(`${stem}.txt`, "utf8") };
  }

  close(): void {
    this.listener?.close();
  }
}

function startListener(): NonNullable<Studio["listener"]> {
  const python = spawn(process.env.PYTHON ?? "python3", ["scripts/voice/listen.py"], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface(python.stdout)[Symbol.asyncIterator]();
  return {
    async ask(path) {
      python.stdin.write(`${path}\n`);
      const line = await lines.next();
      if (line.done)
        throw new Error(
          "The recogniser stopped. It needs Python with torch and transformers; set PYTHON to one that has them.",
        );
      return line.value;
    },
    close: () => python.stdin.end(),
  };
}
