// JavaScript, since scripts/bootstrap.js uses it before anything is installed.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {string} path
 * @returns {string[]} Each file's name, size and time of change.
 */
function listing(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return readdirSync(path).flatMap((name) => listing(join(path, name)));
  return [`${path} ${stats?.size} ${stats?.ctimeMs}`];
}

/** @param {string[]} paths */
function fingerprint(paths) {
  return createHash("sha256").update(paths.flatMap(listing).join("\n")).digest("hex");
}

/**
 * Does `work`, unless the files and folders that it reads and writes are as it last left them.
 * @param {string} name
 * @param {{ inputs: string[], outputs: string[] }} paths
 * @param {() => unknown} work
 * @returns {Promise<void>}
 */
export async function whenChanged(name, { inputs, outputs }, work) {
  const stamp = `.cache/${name}.stamp`;
  // Taken first, so that an edit during the work is not mistaken for part of it.
  const read = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === read + fingerprint(outputs)) return;
  rmSync(stamp, { force: true });
  await work();
  mkdirSync(".cache", { recursive: true });
  writeFileSync(stamp, read + fingerprint(outputs));
}
