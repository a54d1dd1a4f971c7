import { expect, onTestFinished, test } from "vitest";
import { serveOnAnyDatabase } from "../support/servers.ts";

test("with the real model /api/tts speaks, cold and then from its cache", async () => {
  const server = await serveOnAnyDatabase();
  onTestFinished(() => server.stop());
  const get = (query) => fetch(`${server.url}/api/tts?${query}`);
  const answers = [await get("text=axolotl"), await get("text=axolotl"), await get("text=axolotl&speed=1.2")];
  for (const answer of answers) if (!answer.ok) expect.fail(await answer.text());
  expect(answers.map(({ headers }) => `${headers.get("content-type")} ${headers.get("x-cache")}`)).toEqual([
    "audio/wav miss",
    "audio/wav hit",
    "audio/wav miss",
  ]);
  const [cold, cached, faster] = await Promise.all(
    answers.map(async (answer) => Buffer.from(await answer.arrayBuffer())),
  );
  expect([
    cold.toString("latin1", 0, 4),
    cold.equals(cached),
    cold.length > 20_000,
    faster.length < cold.length,
  ]).toEqual(["RIFF", true, true, true]);
});
