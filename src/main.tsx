import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/app.ts";
import { speakChosenLanguage } from "./app/interface-language.ts";
import { findMode } from "./core/modes.ts";
import { ENTRIES, findEntry, launchRoute } from "./modes/index.ts";
import { loadChosenGame } from "./modes/main-game.ts";
import { noteOpenSlot, slotOpenAtLaunch, takeOver } from "./platform/boot.ts";
import { claimVolumeKeys, IS_KAIOS } from "./platform/device.ts";
import { delay, logged } from "./platform/failures.ts";
import { readTabNote } from "./platform/tab-notes.ts";
import { Menu } from "./screens/menu/Menu.tsx";
import { fetchAhead, loadClass, loadPlay, openPage } from "./screens/routes.ts";
import { Database } from "./storage/database.ts";
import { CLASSES_KEY } from "./storage/keys.ts";
import { slotContents } from "./storage/slots.ts";
import { Api } from "./sync/api.ts";
import { Root } from "./ui/Root.tsx";
import "./ui/styles/index.css";

/** The longest that the page stays blank for a run that is coming back. */
const BLANK_MS = 1500;
/** How long a new player's first game has the network to itself. */
const HEAD_START_MS = 600;

/** Resolves when the app has gone where it opens: to a run that was on screen when it closed, unless set otherwise. */
async function leaveMenuIfDue(app: App, opened: Promise<void>): Promise<void> {
  const { router } = app;
  const isAtMenu = (): boolean => router.stack.value.length === 1;
  if (!isAtMenu()) return;
  const chosenStart = launchRoute(app).catch(logged("read where the app opens"));
  const classes = app.people.deviceStore.count(CLASSES_KEY).catch(logged("look for a class"));
  await opened;
  // Whoever played last, the next at a class's device may be a pupil.
  if (await classes) return void (app.people.isPupil || !isAtMenu() || router.go({ to: "class" }));
  if (app.people.mustChoose.value) {
    if (isAtMenu()) router.go({ to: "people" });
    await until(() => !app.people.mustChoose.value && isAtMenu());
  }
  await app.writes.idle();
  const interrupted = app.unfinished.value.find(
    ({ isOpen, slot }) => isOpen && !findEntry(slotContents(slot).mode)?.isHidden?.(app),
  );
  if (!interrupted && slotOpenAtLaunch()) noteOpenSlot(null);
  const route = (await chosenStart) ?? (interrupted && { to: "run", slot: interrupted.slot });
  if (route && isAtMenu()) router.go(route);
}

function until(isSo: () => unknown): Promise<void> {
  return new Promise((resolve) => effect(() => void (isSo() && resolve())));
}

/** What can wait until the first screen has been painted. */
function startBackground(app: App, isNewPlayer: boolean): void {
  app.sync.start();
  // The server holds nothing of a new player. One who is in a run by then first syncs when there is something to send.
  if (isNewPlayer) setTimeout(() => /^(play|run)$/.test(app.router.top.route.to) || app.sync.pull(), HEAD_START_MS);
  else void app.sync.pull();
  if (IS_KAIOS) claimVolumeKeys();
  // A result compares the run with the records so far.
  if (!app.overview.value) app.refreshOverview().catch(logged("read the records"));
  for (const entry of ENTRIES) entry.cleanUp?.(app).catch(logged("erase what is overdue"));
  void loadChosenGame(app).then(({ id }) => fetchAhead(id));
  if (__TARGET__ === "web" && import.meta.env.PROD && "serviceWorker" in navigator)
    import("./web.ts").then(({ connectWorker }) => connectWorker(app)).catch(logged("start the worker"));
}

async function start(): Promise<void> {
  const root = document.getElementById("app")!;
  const returning = findMode(slotContents(slotOpenAtLaunch() ?? "").mode);
  const database = new Database();
  const app = new App({
    database,
    api: new Api(__API_URL__),
    loadSyncedKinds: async () => (await import("./modes/synced-kinds.ts")).SYNCED_KINDS,
  });
  const madeAtLaunch = app.player;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    app.install.value = () => {
      app.install.value = null;
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });

  // The menu does not wait for storage. Other screens do, so that a run starts as the stored player.
  const opened = Promise.resolve().then(() => app.open());
  await speakChosenLanguage(app, opened);
  // A pupil never sees the menu, so their tab waits for their home.
  const seated = readTabNote("pupil") && opened.then(loadClass).then(({ startSitting }) => startSitting(app));
  app.router.start(<Menu />, (place) => openPage(app, place, seated || opened));
  const launched = leaveMenuIfDue(app, opened);
  if (seated) await seated;
  if (returning) {
    // Drawing the menu first would only hold the run up.
    fetchAhead(returning.id);
    loadPlay()
      .then(({ readAhead }) => readAhead(app, slotOpenAtLaunch()!))
      .catch(logged("read the run ahead"));
    // With no text on the page it would load only once the field is painted, and have that done twice.
    document.fonts.load("1em Spellbook").catch(logged("load the typeface"));
    const { router } = app;
    // The run may wait behind a question, such as who is playing.
    const isSettled = Promise.race([launched, until(() => router.stack.value.length > 1)]);
    await Promise.race([
      isSettled.then(() => until(() => router.top.view.value ?? router.top.failure.value)),
      delay(BLANK_MS),
    ]);
  }
  render(<Root shell={app} />, root);
  takeOver();

  await opened;
  app.settings.subscribe(({ wordLanguage }) => app.noteLanguage(wordLanguage));
  setTimeout(() => startBackground(app, app.player === madeAtLaunch), 200);
  // A tab that was asleep may have missed word of what another has written.
  document.addEventListener("visibilitychange", () => void (document.hidden || database.notify()));
}

// Thrown again from a timer, where boot.js sees it: Gecko 48 does not report rejections.
start().catch((error: unknown) =>
  setTimeout(() => {
    throw error;
  }),
);
