import { existsSync, readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { DEVICE_SCOPE } from "../../src/storage/keys.ts";
import { FIRST_ROSTER, PEOPLE_KEY } from "../../src/storage/people.ts";
import { entriesOf, plantingScript } from "./stored-data.ts";

/** Gzipped bytes. */
export const SIZE_BUDGETS = { menu: 50_000, firstWord: 130_000 };

function gzippedBytes(paths: Iterable<string>): number {
  const files = [...new Set(paths)].map((path) => `dist/web${path === "/" ? "/index.html" : path}`);
  return files.reduce((sum, file) => sum + statSync(existsSync(`${file}.gz`) ? `${file}.gz` : file).size, 0);
}

/** All that the page fetches until the menu is drawn, pictures and font included, and then until `mode` shows a word, with the API's answers. */
async function sizesOfPlay(browser: Browser, url: string, mode: string): Promise<[menu: number, firstWord: number]> {
  const page = await browser.newPage();
  await page.addInitScript("delete Navigator.prototype.serviceWorker");
  await page.goto(`${url}/boot.js`);
  const entries = entriesOf((write) => {
    // Without a roster, the setting would be taken for an earlier release's data, and converted.
    write.put(DEVICE_SCOPE + PEOPLE_KEY, FIRST_ROSTER);
    write.put("settings", { mainGame: mode });
  });
  await page.evaluate(plantingScript(entries));
  const paths: string[] = [];
  const answers: Promise<Buffer>[] = [];
  page.on(
    "request",
    (request) => void (request.url().includes("/api/") || paths.push(new URL(request.url()).pathname)),
  );
  page.on("response", (response) => void (response.url().includes("/api/") && answers.push(response.body())));
  // What the app fetches ahead, it starts from a timer.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(url, { waitUntil: "networkidle" });
  await page.getByText("Press 1 to start").waitFor();
  const menu = gzippedBytes(paths);

  await page.clock.runFor(500);
  await page.keyboard.press("1");
  await page.getByText("WAVE 1").first().waitFor();
  while (!(await page.locator("[data-targets] > li").count())) await page.clock.runFor(100);
  const files = gzippedBytes(paths);
  const bodies = await Promise.all(answers);
  await page.close();
  return [menu, bodies.reduce((sum, body) => sum + gzipSync(body).length, files)];
}

/** `quest` and `campaign` are to the first word. `offline` is all that the worker stores at the first visit. */
export async function downloadSizes(
  browser: Browser,
  url: string,
): Promise<Record<"menu" | "quest" | "campaign" | "offline", number>> {
  const [menu, quest] = await sizesOfPlay(browser, url, "quest");
  const [, campaign] = await sizesOfPlay(browser, url, "campaign");
  const precached = [...readFileSync("dist/web/sw.js", "utf8").matchAll(/"url":"([^"]+)"/g)].map(
    ([, path]) => `/${path}`,
  );
  return { menu, quest, campaign, offline: gzippedBytes([...precached, "/sw.js"]) };
}
