#!/usr/bin/env node
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { backup, markRestored, moveToPostgres, restore } from "./commands.ts";
import { startServer, voiceFolder } from "./server.ts";
import { readSettings, SETTING_NAMES } from "./settings.ts";
import { installVoice } from "./voice/kokoro.ts";

// One folder up from server/main.ts and from the built dist/server.js alike.
const root = fileURLToPath(new URL("..", import.meta.url));
const migrations = join(root, "migrations");

const USAGE = `Usage: t9-wizard [backup FILE | restore FILE | mark-restored | move-to-postgres | install-voice]

Serves the game and its leaderboard. "install-voice" adds the voice for /api/tts (over 400 MB).
"backup" writes the whole database to a new file, while the server runs. "restore" reads one into an empty database.
"mark-restored" tells the players' devices that the database was put back by other means.
"move-to-postgres" copies the database in DATA_DIR to the empty one at DATABASE_URL.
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
  const [command, file] = process.argv.slice(2);
  if (command === undefined) await serve();
  else if ((command === "backup" || command === "restore") && !file)
    throw new Error(`"${command}" needs a file.\n\n${USAGE}`);
  else if (command === "backup") console.log(await backup(readSettings(process.env), file!));
  else if (command === "restore") console.log(await restore(readSettings(process.env), file!, migrations));
  else if (command === "mark-restored") console.log(await markRestored(readSettings(process.env), migrations));
  else if (command === "move-to-postgres") console.log(await moveToPostgres(readSettings(process.env), migrations));
  else if (command === "install-voice") installVoice(voiceFolder(readSettings(process.env), root));
  else if (command === "--help" || command === "-h") console.log(USAGE);
  else throw new Error(`Unknown argument "${command}".\n\n${USAGE}`);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
