import { SHIPPED_STORIES } from "../../src/core/ward/stories/index.ts";
import { utcDay } from "../../src/protocol/days.ts";
import { queryOne } from "../db/database.ts";
import type { Services } from "../services.ts";
import { paintPortrait } from "./portrait.ts";
import { KeyRefused, writeStory } from "./writer.ts";

/** The first and three retries. */
const MAX_ATTEMPTS = 4;
const RETRY_MS = 300_000;
/** It divides a day, so one look falls on midnight. */
const LOOK_EVERY_MS = 20_000;

type Needs = Pick<Services, "db" | "settings" | "log" | "now">;

/** Makes today's story if it is missing and an attempt is due. Any number of processes may call it at any time. */
export async function writeTodaysStory({ db, settings, log, now }: Needs, signal: AbortSignal): Promise<void> {
  const day = utcDay(now());
  const later = (): string => new Date(now() + RETRY_MS).toISOString();
  const claim = await queryOne<{ attempts: number }>(
    db,
    `insert into story_attempts select $1, 1, $3 where not exists (select from stories where day = $1)
     on conflict (day) do update set attempts = story_attempts.attempts + 1, next_attempt_at = $3
     where story_attempts.attempts < ${MAX_ATTEMPTS} and story_attempts.next_attempt_at <= $2 returning attempts`,
    [day, new Date(now()).toISOString(), later()],
  );
  if (!claim) return;

  try {
    const titles = await db.query<{ title: string }>("select story ->> 'title' as title from stories order by day");
    const story = {
      id: day,
      ...(await writeStory(
        settings,
        [...SHIPPED_STORIES, ...titles].map(({ title }) => title),
        signal,
      )),
    };
    const added = await db.query(
      "insert into stories (day, story) values ($1, $2::text::jsonb) on conflict (day) do nothing returning 1",
      [day, JSON.stringify(story)],
    );
    log.info({ day }, "story written");
    if (added.length === 0 || !settings.RECRAFT_API_KEY) return;
    await paintPortrait(settings, story, signal).then(
      ({ bytes, type }) =>
        db.query("update stories set portrait = $2, portrait_type = $3 where day = $1", [day, bytes, type]),
      (error: Error) => log.warn({ day, error: error.message }, "no portrait; the app will draw one"),
    );
  } catch (error) {
    log.warn({ day, attempt: claim.attempts, error: (error as Error).message }, "the story was not written");
    await db.query("update story_attempts set attempts = $2, next_attempt_at = $3 where day = $1", [
      day,
      error instanceof KeyRefused ? MAX_ATTEMPTS : claim.attempts,
      later(),
    ]);
  }
}

/** Returns the way to stop it. */
export function scheduleStories(needs: Needs): () => Promise<void> {
  const stopping = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let looking: Promise<void>;
  const look = (): void => {
    looking = writeTodaysStory(needs, stopping.signal)
      .catch((error: Error) => needs.log.warn({ error: error.message }, "the story schedule could not be read"))
      .then(
        () =>
          void (stopping.signal.aborted || (timer = setTimeout(look, LOOK_EVERY_MS - (needs.now() % LOOK_EVERY_MS)))),
      );
  };
  look();
  return () => {
    stopping.abort();
    clearTimeout(timer);
    return looking;
  };
}
