import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { readSettings } from "../../server/settings.ts";
import { paintPortrait } from "../../server/stories/portrait.ts";
import { writeStory } from "../../server/stories/writer.ts";

/** Settings for services that begin an answer and never end it, and the promise of their first request. */
async function stalledServices() {
  const server = createServer((_, response) =>
    response.writeHead(200, { "Content-Type": "application/json" }).write("{"),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const settings = readSettings({ ANTHROPIC_API_KEY: "key", ANTHROPIC_BASE_URL: url, RECRAFT_BASE_URL: url });
  return { settings, asked: once(server, "request") };
}

const CALLS = [
  ["a story", 280, (settings, signal) => writeStory(settings, [], signal)],
  ["a portrait", 90, (settings, signal) => paintPortrait(settings, {}, signal)],
];

test.each(CALLS)(
  "%s that stalls is given up after %i s, by a timer that cannot be collected",
  async (_, seconds, call) => {
    const { settings, asked } = await stalledServices();
    const timers = vi.spyOn(globalThis, "setTimeout");
    onTestFinished(() => timers.mockRestore());
    const failure = call(settings, new AbortController().signal).catch(({ message }) => message);
    await asked;
    timers.mock.calls.find(([, ms]) => ms === seconds * 1000)[0]();
    expect(await failure).toBe(`No whole answer came in ${seconds} s.`);
  },
);

test.each(CALLS)("%s is given up when the server stops", async (_, __, call) => {
  const { settings, asked } = await stalledServices();
  const stopping = new AbortController();
  const failure = call(settings, stopping.signal).catch(({ name }) => name);
  await asked;
  stopping.abort();
  expect(await failure).toBe("AbortError");
});
