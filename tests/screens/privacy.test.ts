import { expect, test } from "vitest";
import { choose, heading, see, useScreens } from "../support/screens.ts";

const CONTACT = "<b>privacy</b>@example.org";
const app = useScreens({ CONTACT });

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
