import { Workbox } from "workbox-window";
import { logged } from "./failures.ts";

/**
 * Registers the service worker. `onUpdate` hears that a new version is ready, and its `apply` switches to that and
 * reloads. Returns a way to ask for a Background Sync, which does nothing where there is none.
 */
export function startWorker(onUpdate: (apply: () => void) => void): (tag: string) => void {
  const workbox = new Workbox("sw.js");
  const reload = (): void => location.reload();
  let isAccepted = false;

  workbox.addEventListener("waiting", () =>
    onUpdate(() => {
      isAccepted = true;
      workbox.messageSkipWaiting();
    }),
  );
  workbox.addEventListener("controlling", ({ isUpdate, isExternal }) => {
    if (isAccepted) reload();
    // Another tab accepted it. This one may be in a boss fight, so it too waits for the menu.
    else if (isUpdate || isExternal) onUpdate(reload);
  });
  void workbox.register().catch(logged("register the service worker"));
  // An installed app can stay open for weeks without a navigation, which is when browsers look for updates.
  document.addEventListener(
    "visibilitychange",
    () => void (document.hidden || workbox.update().catch(logged("look for an update"))),
  );

  return (tag) =>
    void navigator.serviceWorker.ready
      .then((registration) => (registration as { sync?: { register(tag: string): Promise<void> } }).sync?.register(tag))
      .catch(logged("ask for a Background Sync"));
}

/** Stores matching files that the page has loaded. On a first visit they came before the worker could see them. */
export async function cacheLoadedFiles(cacheName: string, pattern: RegExp): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const { name } of performance.getEntriesByType("resource"))
    if (pattern.test(name) && !(await cache.match(name, { ignoreVary: true }))) await cache.add(name);
}
