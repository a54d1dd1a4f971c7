import { expect, test } from "vitest";
import { choose, go, heading, killWord, press, see, useApp } from "../support/app.ts";

const CONTACT = "<b>privacy</b>@example.org";
const app = useApp({ CONTACT });

test("the privacy page shows the host's contact as text, or says that it could not be fetched", async () => {
  const page = await app.open();
  await choose(page, "Settings");
  await choose(page, "Privacy");
  await heading(page, "Privacy");
  await expect.poll(() => page.locator("[data-contact]").innerText()).toBe(CONTACT);
  await page.route("**/api/v1/host", (route) => route.fulfill({ status: 500 }));
  await page.reload();
  await see(page, "It could not be fetched");
  await page.unroute("**/api/v1/host");
  await choose(page, "Try again");
  await see(page, CONTACT);
});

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
