import { expect, onTestFinished, test } from "vitest";
import { launchWithCamera, startWithCamera } from "../../../scripts/harness/camera.ts";
import { readStored } from "../../../scripts/harness/stored-data.ts";
import { click, see } from "../../support/app.ts";
import { haveFolder } from "../../support/needs.ts";
import { serveOnAnyDatabase } from "../../support/servers.ts";

/** The clip's length. It loops, so any span this long holds each of its blinks once. */
const CLIP_MS = 10520;

test.runIf(haveFolder("SHARED_DATA"))(
  "the real model counts the clip's four blinks, the monster moves, and no request leaves our origin",
  async () => {
    const [server, browser] = await Promise.all([
      serveOnAnyDatabase(),
      launchWithCamera(`${process.env.SHARED_DATA}/blink/four-blinks.mp4`),
    ]);
    onTestFinished(() => browser.close().then(() => server.stop()));
    const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
    const origins = new Set();
    page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
    page.setDefaultTimeout(60_000);
    await page.addInitScript(() => {
      window.countedAtMs = {};
      new MutationObserver(() => {
        window.countedAtMs[document.querySelector("[data-blinks]")?.dataset.blinks] ??= performance.now();
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
    await page.goto(server.url);
    await startWithCamera(page);
    await page.getByRole("button", { name: "Measure again" }).waitFor();
    expect(await page.getByRole("status").textContent()).toContain("Blink a few times");
    await page.locator('[data-blinks="5"]').waitFor();
    // The fifth blink is the first one again, so none was missed or made up.
    const loopMs = await page.evaluate(() => window.countedAtMs[5] - window.countedAtMs[1]);
    expect(Math.abs(loopMs - CLIP_MS)).toBeLessThan(600);

    await click(page, "Begin");
    await click(page, "Keep them on this device");
    await click(page, "Press Enter for page 1");
    for (const distance of [8, 6, 4, 2]) await page.locator(`[data-distance="${distance}"]`).waitFor();
    await see(page, "GAME OVER");
    expect([...origins]).toEqual([server.url]);
    expect([await readStored(page, "outbox/"), await server.count("saves")]).toEqual([{}, 0]);
  },
);
