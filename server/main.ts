#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { startServer, voiceFolder } from "./server.ts";
import { readSettings, SETTING_NAMES } from "./settings.ts";
import { installVoice } from "./voice/kokoro.ts";

// One folder up from server/main.ts and from the built dist/server.js alike.
const root = fileURLToPath(new URL("..", import.meta.url));

const USAGE = `Usage: t9-wizard [install-voice]

Serves the game and its leaderboard. "install-voice" adds the voice for /api/tts (over 400 MB).
Settings come from the environment; see docs/hosting.md.
  ${SETTING_NAMES.join("\n  ")}`;

async function serve(): Promise<void> {
  const server = await startServer({ settings: readSettings(process.env), root, announce: console.log });
  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"])
    process.on(signal, () => (stopping ??= server.stop().then(() => process.exit())));
  console.log(`T9 Wizard is at ${server.url}`);
}

try {
  const [command] = process.argv.slice(2);
  if (command === undefined) await serve();
  else if (command === "install-voice") installVoice(voiceFolder(readSettings(process.env), root));
  else if (command === "--help" || command === "-h") console.log(USAGE);
  else throw new Error(`Unknown argument "${command}".\n\n${USAGE}`);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
