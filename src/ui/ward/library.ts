import { SHIPPED_STORIES } from "../../core/ward/stories/index.ts";
import type { Story } from "../../core/ward/story.ts";
import { DAY_MS, utcDay } from "../../protocol/days.ts";
import type { StoryCard, StoryList } from "../../protocol/stories.ts";
import type { Store } from "../../storage/store.ts";
import { queryString, type Api } from "../../sync/api.ts";
import { orElse } from "../app/writes.ts";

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

export function fetchList(api: Api, before?: string): Promise<StoryList> {
  return api.request("GET", `/stories?${queryString({ before })}`, { expect: "stories" });
}

/** The server's newest stories; offline, those that have been opened on this device. */
export async function loadList(api: Api, store: Store): Promise<StoryList> {
  const list = await orElse(fetchList(api), null, LIST_WAIT_MS);
  if (list) return list;
  const kept = (await orElse(store.values<Story>(STORY_PREFIX), []))
    .map((story) => ({ ...story, day: story.id, hasPortrait: false }))
    .reverse();
  return { daily: kept.find(({ day }) => day === utcDay(Date.now()))?.id ?? null, stories: kept, hasOlder: false };
}

/** A story is kept once it has been opened. */
export async function loadStory(api: Api, store: Store | undefined, id: string): Promise<Story> {
  const known =
    SHIPPED_STORIES.find((story) => story.id === id) ??
    (store && (await orElse(store.get<Story>(STORY_PREFIX + id), undefined)));
  if (known) return known;
  const story = await api.request<Story>("GET", `/stories/${id}`, { expect: "chapters" });
  await store?.put(STORY_PREFIX + id, story).catch(() => undefined);
  return story;
}
