import { Gone } from "../../app/route.ts";
import { SHIPPED_STORIES } from "../../core/ward/stories/index.ts";
import { STORY_ID, type Story } from "../../core/ward/story.ts";
import { logged, within } from "../../platform/failures.ts";
import { DAY_MS, utcDay } from "../../protocol/days.ts";
import type { StoryCard, StoryList } from "../../protocol/stories.ts";
import { bestKey, latestBest, type KeyKind, type Overview } from "../../storage/overview.ts";
import type { Api } from "../../sync/api.ts";
import type { App } from "../../app/app.ts";
import { checkedStory } from "./story-check.ts";
import { t } from "../../platform/messages.ts";

const STORY_PREFIX = "ward/story/";
const LIST_WAIT_MS = 2500;

/** The shipped stories take turns as the daily case. Each is dated by its latest turn, so today's is first. */
export function shippedCards(nowMs: number): StoryCard[] {
  return SHIPPED_STORIES.map((_, daysAgo) => {
    const dayMs = nowMs - daysAgo * DAY_MS;
    return {
      ...SHIPPED_STORIES[Math.floor(dayMs / DAY_MS) % SHIPPED_STORIES.length]!,
      day: utcDay(dayMs),
      hasPortrait: false,
    };
  });
}

/** The best win, on the keys that were last played with if it has one there. */
export function bestOn(overview: Overview | null, id: string): number | undefined {
  const bestWith = (keys: KeyKind): { score: number } | undefined => overview?.bests[bestKey("ward", keys, id)];
  return (latestBest(overview, "ward", id) ?? bestWith("letters") ?? bestWith("keypad"))?.score;
}

/** Any win solves a case. It follows from history, so it comes with an account or an import. */
export function solvedCases(overview: Overview | null): Story[] {
  return SHIPPED_STORIES.filter(({ id }) => bestOn(overview, id) !== undefined);
}

export function fetchList(api: Api, before?: string): Promise<StoryList> {
  return api.call("GET /stories", { before });
}

/** The server's newest stories; offline, those that have been opened on this device. */
export async function loadList(app: App): Promise<StoryList> {
  const list = await within(fetchList(app.api), LIST_WAIT_MS).catch(logged("list the server's cases"));
  if (list) return list;
  const stored = await within(app.people.deviceStore.values<Story>(STORY_PREFIX)).catch(
    app.showError(t("list the cases on this device")),
  );
  const kept = (stored ?? []).map((story) => ({ ...story, day: story.id, hasPortrait: false })).reverse();
  return { daily: kept.find(({ day }) => day === utcDay(Date.now()))?.id ?? null, stories: kept, hasOlder: false };
}

/** A story is kept once it has been opened. */
export async function loadStory({ api, people: { deviceStore } }: App, id = ""): Promise<Story> {
  if (!STORY_ID.test(id)) throw new Gone();
  const known =
    SHIPPED_STORIES.find((story) => story.id === id) ??
    (await within(deviceStore.get<Story>(STORY_PREFIX + id)).catch(logged("read the stored story")));
  if (known) return known;
  const story = checkedStory(await api.call("GET /stories/:id", { id }));
  deviceStore.put(STORY_PREFIX + id, story).catch(logged("keep the story for offline use"));
  return story;
}

export async function caseTitle(app: App, id = ""): Promise<string> {
  const story = await loadStory(app, id).catch(logged("fetch the story, to name it"));
  // A generated story's id is its date.
  return story?.title ?? t("The case of {id}", { id });
}
