import { expect, onTestFinished, test } from "vitest";
import { launchWithCamera, startWithCamera } from "../../scripts/harness/camera.ts";
import { readStored } from "../../scripts/harness/stored-data.ts";
import { click, see } from "../support/app.ts";
import { haveFolder } from "../support/needs.ts";
import { serve } from "../support/servers.ts";

/** The clip's length. It loops, so any span this long holds each of its blinks once. */
const CLIP_MS = 10520;

test.runIf(haveFolder("SHARED_DATA"))(
  "the real model counts the clip's four blinks, the monster moves, and no request leaves our origin",
  async () => {
    const [server, browser] = await Promise.all([
      serve(),
      launchWithCamera(`${process.env.SHARED_DATA}/blink/four-blinks.mp4`),
    ]);
    onTestFinished(() => browser.close().then(() => server.stop()));
    const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
    const origins = new Set();
    page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
    page.setDefaultTimeout(60_000);
    await page.goto(server.url);
    await startWithCamera(page);
    await page.getByRole("button", { name: "Measure again" }).waitFor();
    expect(await page.getByRole("status").textContent()).toContain("Blink a few times");
    await page.locator('[data-blinks="1"]').waitFor();
    // From just after one blink, so that the span's ends fall between blinks.
    await page.waitForTimeout(CLIP_MS + 600);
    expect(await page.locator("[data-blinks]").getAttribute("data-blinks")).toBe("5");

    await click(page, "Begin");
    await click(page, "Press Enter for page 1");
    for (const distance of [8, 6, 4, 2]) await page.locator(`[data-distance="${distance}"]`).waitFor();
    await see(page, "GAME OVER");
    expect([...origins]).toEqual([server.url]);
    expect([await readStored(page, "outbox/"), await server.count("saves")]).toEqual([{}, 0]);
  },
);
