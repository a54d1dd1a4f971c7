import { existsSync, readFileSync, statSync } from "node:fs";
import type { Browser } from "playwright-core";

/** Gzipped bytes. */
export const SIZE_BUDGETS = { menu: 50_000, campaign: 130_000 };

function gzippedBytes(paths: Iterable<string>): number {
  const files = [...new Set(paths)].map((path) => `dist/web${path === "/" ? "/index.html" : path}`);
  return files.reduce((sum, file) => sum + statSync(existsSync(`${file}.gz`) ? `${file}.gz` : file).size, 0);
}

/**
 * `menu` is all that the page fetches until the menu is drawn, pictures and font included.
 * `campaign` adds a run, its result, the leaderboard and the service worker. `offline` is all that the worker stores.
 */
export async function downloadSizes(
  browser: Browser,
  url: string,
): Promise<{ menu: number; campaign: number; offline: number }> {
  const page = await browser.newPage();
  const paths: string[] = [];
  page.on(
    "request",
    (request) => void (request.url().includes("/api/") || paths.push(new URL(request.url()).pathname)),
  );
  // What the app fetches after the menu is up, it starts from a timer.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(url, { waitUntil: "networkidle" });
  await page.getByText("Press 1 to start").waitFor();
  const menu = gzippedBytes(paths);

  await page.clock.resume();
  for (const [key, text] of [
    ["*", "Show all"],
    ["1", "Press 1 to start"],
    ["1", "WAVE 1"],
    ["1", "PAUSED"],
    ["#", "Yes, retire"],
    ["#", "GAME OVER"],
  ] as const) {
    await page.keyboard.press(key);
    await page.getByText(text).first().waitFor();
  }
  await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await page.close();
  const precached = [...readFileSync("dist/web/sw.js", "utf8").matchAll(/"url":"([^"]+)"/g)].map(
    ([, path]) => `/${path}`,
  );
  return { menu, campaign: gzippedBytes([...paths, "/sw.js"]), offline: gzippedBytes([...precached, "/sw.js"]) };
}
