// Makes a bare clone ready for any other script. It is JavaScript because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { whenChanged } from "./when-changed.js";

/**
 * Its output goes to stderr, so that scripts that print JSON print nothing else.
 * @param {string} command
 */
function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** @returns {boolean} */
function isInstalled() {
  const receipt = "node_modules/.package-lock.json";
  // npm writes the lock file a moment after its receipt.
  return (
    existsSync("node_modules/tsx") &&
    existsSync(receipt) &&
    statSync(receipt).mtimeMs + 5000 >= statSync("package-lock.json").mtimeMs
  );
}

if (!isInstalled()) {
  console.error("Installing packages. This takes a minute, once.");
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false");
}
const inputs = ["package-lock.json", "scripts", "src"];
await whenChanged("content", { inputs, outputs: ["public/camera"] }, () =>
  run("node --import tsx scripts/content/resolve.ts"),
);
