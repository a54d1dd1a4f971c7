import type { Writes } from "../../../app/writes.ts";
import { phrase } from "../../../core/languages/phrase.ts";
import { randomId } from "../../../storage/player.ts";

/** Stores changes in order. One that storage refuses waits, with those after it, for the next try. */
export class WriteQueue {
  /** How many have ever been added. */
  count = 0;
  private readonly jobKey = `hunt/${randomId()}`;
  private readonly unsaved: (() => Promise<void>)[] = [];

  constructor(private readonly writes: Writes) {}

  get isEmpty(): boolean {
    return this.unsaved.length === 0;
  }

  add(work: () => Promise<void>): void {
    this.count++;
    this.unsaved.push(work);
    void this.writes.save(this.jobKey, phrase("Word Hunt progress"), async () => {
      for (; this.unsaved.length > 0; this.unsaved.shift()) await this.unsaved[0]!();
    });
  }
}
