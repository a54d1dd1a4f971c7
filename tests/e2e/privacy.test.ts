import { expect, test } from "vitest";
import { go, killWord, press, see, useApp } from "../support/app.ts";

const CONTACT = "<b>privacy</b>@example.org";
const app = useApp({ CONTACT });

test("as it says, a guest who starts a run and pauses sends only a request for seeds and a backup, and gets no cookie", async () => {
  const page = await app.newPage();
  const sent = new Set();
  page.on(
    "request",
    (request) => request.method() !== "GET" && sent.add(new URL(request.url()).pathname.replace(/\/check$/, "")),
  );
  await page.goto(app.server.url);
  await see(page, "Press 1 to start");
  await press(page, "1");
  await see(page, "WAVE 1");
  await killWord(page);
  await go(page, "1", "PAUSED");
  await expect.poll(() => [...sent].sort()).toEqual(["/api/v1/saves/quest", "/api/v1/start"]);
  expect(await page.context().cookies()).toEqual([]);
});
