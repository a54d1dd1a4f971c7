import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";

const VERSION = "3.1.1";
const DEEPEST_RANK = 60_000;

/** English words, most frequent first. It needs Python 3, and installs wordfreq into `.cache/` the first time. */
export function wordfreqEnglish(): string[] {
  const folder = resolve(`.cache/wordfreq-${VERSION}`);
  const python = join(folder, "bin/python");
  try {
    if (!existsSync(python)) execFileSync("python3", ["-m", "venv", folder], { stdio: "inherit" });
    execFileSync(python, ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", `wordfreq==${VERSION}`], {
      stdio: "inherit",
    });
  } catch (cause) {
    throw new Error(`The word bank needs Python 3 with venv and pip, to install wordfreq ${VERSION}.`, { cause });
  }
  const program = `import json, wordfreq; print(json.dumps(wordfreq.top_n_list("en", ${DEEPEST_RANK})))`;
  return JSON.parse(execFileSync(python, ["-c", program], { encoding: "utf8", maxBuffer: 2 ** 24 })) as string[];
}
