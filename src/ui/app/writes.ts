const RETRY_MS = 3000;

interface Job {
  /** For the warning, as in "Not saved yet: this run". */
  what: string;
  write(): Promise<unknown>;
}

/** Makes writes one at a time, and keeps trying those that storage refuses. A newer write under a key replaces an older one. */
export class Writes {
  private readonly jobs = new Map<string, Job>();
  private readonly failing = new Map<string, string>();
  private queue = Promise.resolve(true);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private cause = "";

  constructor(private readonly onWarning: (warning: string | null) => void) {}

  /** Resolves after the first attempt, with whether it worked. */
  save(key: string, what: string, write: Job["write"]): Promise<boolean> {
    this.jobs.set(key, { what, write });
    return this.enqueue(key);
  }

  private enqueue(key: string): Promise<boolean> {
    return (this.queue = this.queue.then(() => this.attempt(key)));
  }

  private async attempt(key: string): Promise<boolean> {
    const job = this.jobs.get(key);
    if (!job) return true;
    try {
      await job.write();
      if (this.jobs.get(key) === job) this.jobs.delete(key);
      this.failing.delete(key);
    } catch (error) {
      this.failing.set(key, job.what);
      this.cause =
        (error as Error | null)?.name === "QuotaExceededError" ? "Storage is full" : "Storage cannot be opened";
      this.timer ??= setTimeout(() => this.retry(), RETRY_MS);
    }
    const unsaved = Array.from(new Set(this.failing.values()));
    this.onWarning(unsaved.length > 0 ? `Not saved yet: ${unsaved.join(", ")}. ${this.cause}; still trying.` : null);
    return !this.failing.has(key);
  }

  private retry(): void {
    this.timer = undefined;
    this.failing.forEach((_, key) => void this.enqueue(key));
  }
}

/** The promise's value, or `fallback` if it fails or takes longer. Some browsers never answer an IndexedDB request. */
export function orElse<T>(promise: Promise<T>, fallback: T, waitMs = 2000): Promise<T> {
  return new Promise((resolve) => {
    setTimeout(() => resolve(fallback), waitMs);
    promise.then(resolve, () => resolve(fallback));
  });
}
