import { spawn, type ChildProcessByStdio } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import type { HuntLanguage } from "../../src/core/hunt/languages.ts";
import { phonemesOf, SPEAKERS } from "./speakers.ts";

const TAKES_FOLDER = ".cache/voice-takes";

export interface Take {
  language: HuntLanguage;
  text: string;
  speed: number;
  /** Words that set the take's tune, and are not spoken. */
  frame?: string;
  /** What the recogniser hears first, as a child does. */
  carrier?: Recording;
}

export interface Recording {
  text: string;
  path: string;
  transcript: string;
}

/** Has studio.py render and transcribe takes. Both are slow, so both are kept on disk and a stopped run goes on where it was. */
export class Studio {
  private python: ChildProcessByStdio<Writable, Readable, null> | undefined;
  private answers: AsyncIterator<string> | undefined;

  constructor(private readonly voiceFolder: string) {
    mkdirSync(TAKES_FOLDER, { recursive: true });
  }

  async record({ language, text, speed, frame, carrier }: Take): Promise<Recording> {
    const { voice, sentence } = SPEAKERS[language];
    const name = JSON.stringify([text, voice, speed, sentence, frame, carrier?.path]);
    const stem = `${TAKES_FOLDER}/${createHash("sha256").update(name).digest("hex").slice(0, 24)}`;
    const path = `${stem}.mp3`;
    if (!existsSync(`${stem}.txt`)) {
      const transcript = await this.ask({
        path,
        language,
        voice,
        speed,
        phonemes: phonemesOf(text, language),
        before: frame ? `${phonemesOf(frame, language)} ` : "",
        sentence: `${phonemesOf(sentence, language)}.`,
        carrierPath: carrier?.path,
        knownStart: carrier ? `${carrier.text}:` : "",
      });
      writeFileSync(`${stem}.txt`, transcript);
    }
    // In a short window the recogniser may start all over again.
    const again = carrier ? new RegExp(`(?<=\\S)\\W+${carrier.text.split(" ")[0]} .*`, "i") : "";
    return { text, path, transcript: readFileSync(`${stem}.txt`, "utf8").replace(again, "") };
  }

  close(): void {
    this.python?.stdin.end();
  }

  private async ask(take: object): Promise<string> {
    this.python ??= spawn(process.env.PYTHON ?? "python3", ["-B", "scripts/voice/studio.py", this.voiceFolder], {
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.answers ??= createInterface(this.python.stdout)[Symbol.asyncIterator]();
    this.python.stdin.write(`${JSON.stringify(take)}\n`);
    const line = await this.answers.next();
    if (line.done)
      throw new Error("studio.py stopped. Set PYTHON to one that has scripts/voice/requirements.txt installed.");
    return JSON.parse(line.value) as string;
  }
}
