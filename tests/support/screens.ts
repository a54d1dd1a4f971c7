import { afterEach, beforeEach, expect } from "vitest";
import { SCREENS } from "../../scripts/harness/screens.ts";
import { JsdomDevice } from "./jsdom/tab.ts";
import { serveOnAnyDatabase } from "./servers.ts";
import { withOpeners } from "./steps.ts";

export * from "./steps.ts";

/** Starting one costs more than most files' tests, so a process keeps it. */
const servers = {};

/** As `useApp`, with jsdom and a fake IndexedDB in place of the browser. Game time stands still. */
export function useScreens(environment = {}) {
  const [app, devices, faults] = [{}, [], []];
  beforeEach(async () => {
    app.server = await (servers[JSON.stringify(environment)] ??= serveOnAnyDatabase(environment));
    await app.server.reset();
  });
  afterEach(async () => {
    await Promise.all(devices.splice(0).map((device) => device.close()));
    expect(faults.splice(0)).toEqual([]);
  });

  app.newPage = ({ screen = "keypad", locale, ...others } = {}) => {
    expect(others, "options that need a browser").toEqual({});
    devices.push(new JsdomDevice({ ...SCREENS[screen], locale }, faults));
    return devices.at(-1).newPage();
  };
  return withOpeners(app);
}
