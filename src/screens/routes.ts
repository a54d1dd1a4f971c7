import type { VNode } from "preact";
import type { Place } from "../app/place.ts";
import { Gone, type Choices } from "../app/route.ts";
import { findMode, modeNamed } from "../core/modes.ts";
import { findEntry, loadClient } from "../modes/index.ts";
import { logged } from "../platform/failures.ts";
import { t } from "../platform/messages.ts";
import { slotContents } from "../storage/slots.ts";
import { openFrom, type App, type Pages } from "../app/app.ts";

export const loadPlay = (): Promise<typeof import("./play/pages.tsx")> => import("./play/pages.tsx");

/** Fetches all that a run of the mode needs, side by side. */
export function fetchAhead(id: string): void {
  const mode = modeNamed(id);
  Promise.all([mode.load(mode.season), loadPlay(), findEntry(id)?.load()]).catch(logged("fetch the game ahead"));
}

const loadResults = (): Promise<{ pages: Pages }> => import("./results/pages.tsx");
const loadHistory = (): Promise<{ pages: Pages }> => import("./history/pages.tsx");

const loadPeople = () => import("./people/pages.tsx");
export const loadClass = (): Promise<typeof import("./class/pages.tsx")> => import("./class/pages.tsx");

/** These show what another device may have changed, so opening one asks the server. */
const PULLING_ROUTES = ["run", "history", "account"];

/** Its files are kept offline once it has been opened, as an on-demand mode's are. */
export const FRIENDS = { id: "friends", load: (): Promise<{ pages: Pages }> => import("./friends/pages.tsx") };

/** By the first part of a route's name. Any other name is a mode's. All but the menu loads on demand. */
const SUBJECTS = new Map<string, () => Promise<{ pages: Pages }>>([
  ["play", loadPlay],
  ["race", loadPlay],
  ["run", loadPlay],
  ["today", () => import("./today/Daily.tsx")],
  ["result", loadResults],
  ["name", loadResults],
  ["leaderboard", () => import("./boards/pages.tsx")],
  ["replay", () => import("./replay/ReplayViewer.tsx")],
  ["history", loadHistory],
  ["progress", () => import("./progress/pages.tsx")],
  ["statistics", loadHistory],
  ["settings", () => import("./settings/SettingsScreen.tsx")],
  ["install", () => import("./settings/InstallScreen.tsx")],
  ["privacy", () => import("./settings/Privacy.tsx")],
  ["credits", () => import("./settings/Credits.tsx")],
  ["files", () => import("./settings/DataScreen.tsx")],
  [FRIENDS.id, FRIENDS.load],
  ["class", loadClass],
  ["teacher", () => import("./class/teacher/pages.tsx")],
  ["people", loadPeople],
  ["account", () => import("./account/pages.tsx")],
]);

/** The code loads while `ready` is awaited. */
export async function openPage(app: App, place: Place, ready: Promise<void>): Promise<VNode> {
  const [subject] = place.route.to.split("/");
  const { mode, slot } = place.route as Choices;
  const played = SUBJECTS.get(subject!) === loadPlay && findMode(mode ?? slotContents(slot ?? "").mode);
  if (played) fetchAhead(played.id);
  const loading = SUBJECTS.get(subject!)?.();
  await Promise.all([ready, loading ?? findEntry(subject)?.load()]);
  if (!app.mayOpen(place.route)) throw new Gone(t("That is not open to your class."));
  if (app.people.mustChoose.value && subject !== "people" && subject !== "class")
    await (await loadPeople()).askWhoIsPlaying(place);
  const { pages } = await (loading ?? loadClient(app, subject, place));
  // At launch the app pulls by itself, once this screen is up.
  if (PULLING_ROUTES.includes(place.route.to) && app.overview.value) void app.sync.pull();
  if (subject === FRIENDS.id) app.noteMode(subject);
  return openFrom(pages, app, place);
}
