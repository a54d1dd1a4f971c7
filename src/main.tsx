import { render } from "preact";
import { Store } from "./storage/store.ts";
import { Api } from "./sync/api.ts";
import { App } from "./ui/app/app.ts";
import { orElse } from "./ui/app/writes.ts";
import { Menu } from "./ui/menu/Menu.tsx";
import { loadPlay, reopenInterruptedRun } from "./ui/menu/open.tsx";
import { followBackButton } from "./ui/shell/navigation.ts";
import { Root } from "./ui/shell/Root.tsx";
import "./ui/styles/index.css";

async function start(): Promise<void> {
  const app = new App(new Store(), new Api(__API_URL__));
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    app.install.value = () => {
      app.install.value = null;
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });

  app.nav.push(<Menu />);
  const root = document.getElementById("app")!;
  root.textContent = "";
  render(<Root shell={app} />, root);
  if (__TARGET__ === "web") followBackButton(app.nav);

  // The menu does not wait for storage. A key pressed meanwhile does, so that a run starts as the stored player.
  const opened = app.open();
  app.nav.ready = orElse(opened, undefined);
  await opened;
  app.nav.ready = undefined;
  reopenInterruptedRun(app);
  // The rest waits until the menu has been painted.
  setTimeout(() => {
    app.sync.start();
    void loadPlay().catch(() => undefined);
    if (__TARGET__ === "web" && import.meta.env.PROD && "serviceWorker" in navigator)
      void import("./ui/app/web.ts").then(({ connectWorker }) => connectWorker(app));
  }, 200);
}

// Thrown again from a timer, where boot.js sees it: Gecko 48 does not report rejections.
start().catch((error: unknown) =>
  setTimeout(() => {
    throw error;
  }),
);
