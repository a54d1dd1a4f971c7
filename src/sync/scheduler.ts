import { logged } from "../platform/failures.ts";
import { loadRoster, type Person } from "../storage/people.ts";
import { TryLater } from "./try-later.ts";
import { isIdentityRefusal } from "./context.ts";
import { pullSteps, refillTickets } from "./pull.ts";
import { syncPerson, type PullStep, type SyncServices } from "./send-all.ts";
import type { Waits } from "./sender.ts";

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 300_000;

/** Doubles with each failure. The jitter keeps phones that lost the server together from returning together. */
export function backOffMs(failures: number, jitter: number): number {
  return Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * Math.pow(2, failures - 1)) * (0.75 + jitter / 2);
}

/** A page's sync: one at a time, and again with back-off until nothing is left. It pulls only for its own person. */
export class SyncScheduler {
  private running: Promise<unknown> = Promise.resolve();
  private isQueued = false;
  private isPullDue = false;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly waits: Waits = new Map();

  constructor(
    private readonly services: SyncServices,
    private readonly personId: string,
  ) {}

  /** Resolves when a sync that began after the call has ended, with why it is not complete if it is not. */
  request(shouldPull: boolean): Promise<unknown> {
    this.isPullDue ||= shouldPull;
    if (!this.isQueued) this.running = this.running.then(() => this.run());
    this.isQueued = true;
    return this.running;
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private async run(): Promise<unknown> {
    const shouldPull = this.isPullDue;
    this.isQueued = this.isPullDue = false;
    this.stop();
    const failure = await this.syncEveryone(shouldPull).catch((error: unknown) => error);
    this.failures = failure ? this.failures + 1 : 0;
    if (!failure) return;
    if (!(failure instanceof TryLater)) logged("sync, and will try again")(failure);
    this.isPullDue ||= shouldPull;
    const askedMs = failure instanceof TryLater ? Math.min(failure.retryAfterMs, LAST_RETRY_MS) : 0;
    this.timer = setTimeout(() => void this.request(false), Math.max(askedMs, backOffMs(this.failures, Math.random())));
    return failure;
  }

  private async people(): Promise<Person[]> {
    return (await loadRoster(this.services.database)).people;
  }

  /** One person's failure holds up nobody else. Resolves with the first. */
  private async syncEveryone(shouldPull: boolean): Promise<unknown> {
    const failures: unknown[] = [];
    const attempt = (work: Promise<void>): Promise<unknown> => work.catch((error: unknown) => failures.push(error));
    await attempt(this.syncOne(this.personId, shouldPull ? pullSteps(this.services) : [refillTickets]));
    if (shouldPull) await attempt(this.gatherAccount());
    for (const { id, status, pupil } of await this.people()) {
      // A school's computer has many pupils, and an absent one's outbox does not grow.
      if ((id === this.personId && !status) || (pupil && !shouldPull)) continue;
      await attempt(this.syncOne(id, []));
      const departed = (await this.people()).find((person) => person.id === id && person.status);
      if (departed && (shouldPull || departed.status === "left"))
        await attempt(import("./departures.ts").then(({ tendDeparted }) => tendDeparted(this.services, departed)));
    }
    return failures[0];
  }

  private async syncOne(id: string, steps: PullStep[], mayRepeat = true): Promise<void> {
    const { people, seatedId } = await loadRoster(this.services.database);
    const person = people.find((each) => each.id === id);
    if (!person) return;
    const isHere = person.pupil ? id === seatedId : !person.status;
    try {
      await syncPerson(this.services, person, this.waits, isHere ? steps : []);
    } catch (error) {
      if (!isIdentityRefusal(error) || !(mayRepeat || person.pupil)) throw error;
      // The pupil's work waits for their next sign-in.
      if (!mayRepeat) return;
      await (await import("./departures.ts")).followRefusal(this.services, person, error);
      await this.syncOne(id, steps.length > 0 ? pullSteps(this.services) : [], false);
    }
  }

  /** Only the person who played last takes in others of their account, or two tabs would each take in the other's. */
  private async gatherAccount(): Promise<void> {
    const { people, lastId } = await loadRoster(this.services.database);
    const own = people.find(({ id }) => id === this.personId);
    if (!own || own.id !== lastId) return;
    for (const other of people)
      if (other !== own && other.status !== "left")
        await (await import("./reunion.ts")).reunite(this.services, own, other);
  }
}
