import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { launchChromium, SCREENS, shellLaunchOptions } from "../../scripts/harness/browser.ts";
import { holdFrames } from "../../scripts/harness/frames.ts";
import { seededTabScript } from "./chance.ts";
import { serveOnAnyDatabase } from "./servers.ts";
import { withOpeners } from "./steps.ts";

export * from "./steps.ts";

/** The page fetches the app's script after its first paint, which `load` does not wait for. A given `waitUntil` is obeyed. */
function waitForAppOnLoad(page) {
  const hasRun = `(async () => {
    const path = document.getElementById("app")?.dataset.script;
    while (path && !document.querySelector("script[type=module]")) await new Promise((next) => setTimeout(next, 5));
    if (path) await import(path).catch(() => undefined);
  })()`;
  for (const method of ["goto", "reload"]) {
    const navigate = page[method].bind(page);
    page[method] = async (...given) => {
      const response = await navigate(...given);
      if (!given.at(-1)?.waitUntil) await page.evaluate(hasRun);
      return response;
    };
  }
}

/** A browser and the real server for a file of tests. An uncaught error or a request to another origin fails the test. */
export function useApp(environment = {}, launch = shellLaunchOptions()) {
  const app = { contexts: [], faults: [] };
  beforeAll(
    async () =>
      void ([app.browser, app.server] = await Promise.all([launchChromium(launch), serveOnAnyDatabase(environment)])),
  );
  beforeEach(() => app.server.reset());
  afterEach(async () => {
    await Promise.all(app.contexts.splice(0).map((context) => context.close()));
    expect(app.faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([app.browser.close(), app.server.stop()]));

  /** Game time stands still unless `realTime` is set; the service worker is off unless `serviceWorkers` allows it. */
  app.newPage = async ({ screen = "keypad", realTime = false, ...options } = {}) => {
    const context = await app.browser.newContext({ ...SCREENS[screen], ...options });
    app.contexts.push(context);
    if (!options.serviceWorkers) await context.addInitScript("delete Navigator.prototype.serviceWorker");
    if (!realTime) await holdFrames(context);
    context.on("page", waitForAppOnLoad);
    context.on("weberror", (error) => app.faults.push(error.error().stack));
    context.on(
      "request",
      (request) => void (/^(http:\/\/127\.0\.0\.1:|blob:)/.test(request.url()) || app.faults.push(request.url())),
    );
    const openTab = context.newPage.bind(context);
    context.newPage = async () => {
      const tab = await openTab();
      await tab.addInitScript(seededTabScript());
      return tab;
    };
    return context.newPage();
  };

  return withOpeners(app);
}
