import type { RunResult } from "../../core/engine/ruleset.ts";
import { saveCurrentRun, type CurrentRun } from "../../storage/current-run.ts";
import type { App } from "../app/app.ts";
import { orElse } from "../app/writes.ts";

/** With a write's own delay, a killed app comes back less than a second behind. */
export const SAVE_EVERY_TICKS = 15;

/** Keeps a run in its slot as it is played, and notices when another tab has taken it further. */
export class RunSaver {
  /** True once the run has ended or been taken over. Nothing more is saved or played. */
  isClosed = false;
  /** The next save also asks for a backup. */
  wantsBackup = false;

  constructor(
    private readonly app: App,
    private readonly run: CurrentRun,
    private readonly standing: () => RunResult,
  ) {}

  close(): void {
    this.isClosed = true;
  }

  /** Resolves with whether storage took it. */
  save({ isOpen = true, backUp = false } = {}): Promise<boolean> {
    const { app, run } = this;
    this.wantsBackup ||= backUp;
    if (this.isClosed || run.record.mode === "tutorial") return Promise.resolve(true);
    return app.writes.save(run.head.runId, "this run", async () => {
      const { wantsBackup } = this;
      if (await saveCurrentRun(app.store, run, { ...this.standing(), isOpen, backUp: wantsBackup })) {
        app.unsavedRuns.delete(run.head.slot);
        if (!wantsBackup) return;
        this.wantsBackup = false;
        void app.sync.send();
      } else if (!this.isClosed) {
        this.close();
        if (!isOpen) return;
        app.nav.home();
        app.notice.value = "This run was played further in another tab. The newer progress is kept.";
      }
    });
  }

  /** Saving is how a stale tab learns that the run is no longer its own to end. */
  async isStillOurs(): Promise<boolean> {
    await orElse(this.save(), false);
    return !this.isClosed;
  }

  /** Keeps the run for the menu's Continue, in memory if storage will not take it. */
  async leave(): Promise<void> {
    const { app, run } = this;
    const { slot } = run.head;
    if (!(await orElse(this.save({ isOpen: false }), false)))
      app.unsavedRuns.set(slot, { ...this.standing(), run, slot, isOpen: false });
    await app.refreshUnfinished();
  }
}
