import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser, type LaunchOptions } from "playwright-core";

export { SCREENS } from "./screens.ts";

function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** From `CHROME_PATH` or PATH; otherwise Playwright fetches its own. */
function chromiumPath(): string {
  const found = process.env.CHROME_PATH ?? onPath("chromium", "chromium-browser", "google-chrome");
  if (found) return found;
  if (!existsSync(chromium.executablePath()))
    execFileSync(process.execPath, ["node_modules/playwright-core/cli.js", "install", "--no-shell", "chromium"], {
      stdio: "inherit",
    });
  return chromium.executablePath();
}

export function launchOptions(): LaunchOptions {
  // Every name but localhost fails to resolve, so nothing can leave the machine.
  return {
    executablePath: chromiumPath(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      // Otherwise each window loads these pages of its own, and competes with ours for the CPU.
      "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    ],
  };
}

/** The same engine without a browser around it, where it is installed. It opens a page in a third of the time. */
export function shellLaunchOptions(): LaunchOptions {
  const options = launchOptions();
  const shell = process.env.CHROME_PATH ? undefined : onPath("chromium-headless-shell");
  return { ...options, executablePath: shell ?? options.executablePath };
}

export function launchChromium(options = launchOptions()): Promise<Browser> {
  return chromium.launch(options);
}
