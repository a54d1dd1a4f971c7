import type { RacerPoints } from "../../src/protocol/races.ts";
import type { Database } from "../db/database.ts";

const CHANNEL = "race_news";
const BATCH_MS = 50;
/** A notification holds under 8,000 bytes, and an item under 50. */
const ITEMS_PER_NOTIFICATION = 150;

/** A room that has changed, or one player's standing in a round. */
export type News = [code: string] | [code: string, round: string, ...RacerPoints];

/** Carries news of rooms to every API process, this one included. */
export class Relay {
  private readonly unsent = new Map<string, News>();
  private timer: NodeJS.Timeout | undefined;
  private sending: Promise<unknown> = Promise.resolve();

  constructor(private readonly db: Database) {}

  /** News that is lost is made good by the next beat, which reads every room. */
  listen(hear: (news: News[]) => void): Promise<void> {
    return this.db.listen(CHANNEL, (payload) => payload !== null && hear(JSON.parse(payload) as News[]));
  }

  publish(news: News): void {
    this.unsent.set(news.slice(0, 3).join(), news);
    this.timer ??= setTimeout(() => void this.flush(), BATCH_MS);
  }

  /** One batch at a time, so that news keeps its order. */
  async flush(): Promise<void> {
    await this.sending;
    clearTimeout(this.timer);
    this.timer = undefined;
    const items = [...this.unsent.values()];
    this.unsent.clear();
    const payloads: string[] = [];
    while (items.length > 0) payloads.push(JSON.stringify(items.splice(0, ITEMS_PER_NOTIFICATION)));
    if (payloads.length === 0) return;
    await (this.sending = this.db
      .query("select pg_notify($1, payload) from json_array_elements_text($2::text::json) payload", [
        CHANNEL,
        JSON.stringify(payloads),
      ])
      .catch(() => undefined));
  }
}
