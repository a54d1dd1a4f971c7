import { render } from "preact";
import { App } from "../../app/app.ts";
import { KEYPAD_SCREEN, TOUCH_SCREEN } from "../../platform/device.ts";
import { Database } from "../../storage/database.ts";
import { Api } from "../../sync/api.ts";
import { ScreenContext } from "../../ui/context.ts";
import { Menu } from "./Menu.tsx";

// For the build alone, which puts the menu into index.html.

/** One query for each `Device`. The first that matches is the device. */
export const DEVICE_MEDIA = [TOUCH_SCREEN, KEYPAD_SCREEN, "all"];

/** The menu before storage has answered. */
export function menuMarkup(): string {
  const shell = new App({ database: new Database(), api: new Api(), loadSyncedKinds: () => Promise.resolve([]) });
  const root = document.createElement("div");
  render(
    <ScreenContext.Provider value={{ shell, place: shell.router.top }}>
      <Menu />
    </ScreenContext.Provider>,
    root,
  );
  root.querySelector("button")!.setAttribute("autofocus", "");
  // Each request costs a slow phone about a frame, so the small pictures wait for the app, and the rest for the first paint.
  root.querySelectorAll("img").forEach((picture) => picture.setAttribute("loading", "lazy"));
  root.querySelectorAll(".shelf img").forEach((picture) => picture.removeAttribute("src"));
  return root.innerHTML;
}
