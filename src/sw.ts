import { clientsClaim } from "workbox-core";
import { cleanupOutdatedCaches, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import { SYNCED_KINDS } from "./modes/synced-kinds.ts";
import { Database } from "./storage/database.ts";
import { Api } from "./sync/api.ts";
import { ON_DEMAND_CACHE, ON_DEMAND_FILES, SYNC_TAG } from "./sync/on-demand.ts";
import { sendEveryOutbox } from "./sync/send-all.ts";

declare const self: ServiceWorkerGlobalScope;

precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });
cleanupOutdatedCaches();
clientsClaim();
registerRoute(ON_DEMAND_FILES, new CacheFirst({ cacheName: ON_DEMAND_CACHE, matchOptions: { ignoreVary: true } }));
// A shared run's page only leads into the game, so it opens without a connection too.
registerRoute(
  ({ request, url }) => request.mode === "navigate" && /^\/r\/[^/]+\/?$/.test(url.pathname),
  ({ url }) => Promise.resolve(Response.redirect(`${url.origin}/#/friends/run?id=${url.pathname.slice(3)}`)),
);

async function dropOldModes(): Promise<void> {
  const cache = await caches.open(ON_DEMAND_CACHE);
  for (const request of await cache.keys()) if (/\.(js|css)$/.test(request.url)) await cache.delete(request);
}

const services = { database: new Database(), api: new Api(), loadSyncedKinds: () => Promise.resolve(SYNCED_KINDS) };

async function sendOutbox(): Promise<void> {
  const isDone = await sendEveryOutbox(services);
  // A rejection is how the browser is asked to try again.
  if (!isDone) throw new Error("The outbox is not empty yet.");
}

self.addEventListener("sync", (event) => {
  const sync = event as ExtendableEvent & { tag: string };
  if (sync.tag === SYNC_TAG) sync.waitUntil(sendOutbox());
});

// A new version waits, with the old one's files still cached, until the player accepts it at the menu.
self.addEventListener("message", (event) => {
  if ((event.data as { type?: string } | null)?.type === "SKIP_WAITING")
    event.waitUntil(dropOldModes().then(() => self.skipWaiting()));
});
