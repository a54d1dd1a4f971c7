import { execFile } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { scratchFolder } from "../../scripts/harness/server-process.ts";

/** Runs a command as a user would, without the variables that `npm test` and vitest set. */
export async function run(cwd, command, ...args) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|VITEST|NODE_ENV$|INIT_CWD$)/.test(name)),
  );
  return (await promisify(execFile)(command, args, { cwd, env })).stdout;
}

/** A copy of the project's own files, as a bare clone has them. */
export async function copyOfProject() {
  const folder = scratchFolder();
  const files = (await run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard"))
    .split("\n")
    .filter((file) => file && existsSync(file));
  for (const file of files) cpSync(file, join(folder, file));
  return folder;
}
