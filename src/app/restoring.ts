import { unpackRecord } from "../core/engine/codec.ts";
import { LiveRun } from "../core/engine/live-run.ts";
import { extendsRecord, RETIRE } from "../core/engine/record.ts";
import { within } from "../platform/failures.ts";
import type { BackedUpRun } from "../protocol/api.ts";
import { clearSlot, writeRun } from "../storage/current-run.ts";
import { REMOTE_SAVE_PREFIX, RUN_PREFIX } from "../storage/keys.ts";
import { enqueue, rowKey } from "../storage/outbox.ts";
import { randomId } from "../storage/player.ts";
import { DECLINED_PREFIX, UNDO_DECLINE_MS, type DeclinedBackup } from "../storage/remote-save.ts";
import { ifReadable } from "../storage/store.ts";
import { checkReplays } from "../storage/summaries.ts";
import type { App } from "./app.ts";
import { storeEnding } from "./finish.ts";
import { unfinishedIn } from "./runs.ts";
import { t } from "../platform/messages.ts";

/** The run on this device is never dropped: unless the backup contains it, it is retired into history. */
export async function restoreBackup(app: App, backup: BackedUpRun): Promise<void> {
  const { runId, ticket, startedBy } = backup;
  const result = await checkReplays(backup.record, false);
  const record = unpackRecord(backup.record);
  const slot = record.mode;
  await within(app.writes.idle());
  const local = await unfinishedIn(app, slot);
  const isSameRun = local?.run.head.runId === runId;
  // This device may have overtaken the backup since it was offered.
  if (isSameRun && extendsRecord(local.record, record)) return app.store.remove(REMOTE_SAVE_PREFIX + slot);
  if (local && !(isSameRun && extendsRecord(record, local.record))) {
    new LiveRun(local.rules, local.record).input(RETIRE);
    // Under its own id this branch would end the run that is about to go on. With another it reaches no board.
    await storeEnding(app, isSameRun ? { ...local.run, head: { runId: randomId() } } : local.run);
    if (!app.lastEnding!.isStored) throw new Error(t("This device's run could not be stored, so it was not replaced."));
  }
  const head = { runId, claim: { player: app.player, ticket, startedBy } };
  await app.store.change([DECLINED_PREFIX + slot], ([declined], write) => {
    clearSlot(write, slot);
    if (ifReadable<DeclinedBackup>(declined)?.backup.savedAt === backup.savedAt) {
      write.remove(DECLINED_PREFIX + slot);
      write.remove(rowKey("declinedSave", `${slot}/${runId}`));
      enqueue(write, "chosenSave", slot);
    }
    writeRun(write, { head, record, revision: local?.run.revision ?? 0 }, undefined, { ...result, isOpen: false });
  });
  if (local) app.forgetLeftRun(local.run);
}

/** The server's copy goes, and one is kept here for a week. */
export function declineBackup({ store }: App, backup: BackedUpRun, hasOwnRun: boolean): Promise<void> {
  const { mode } = backup.record;
  return store.change([], (_, write) => {
    write.put(DECLINED_PREFIX + mode, { backup, atMs: Date.now() } satisfies DeclinedBackup);
    write.remove(REMOTE_SAVE_PREFIX + mode);
    write.remove(rowKey("save", mode));
    if (hasOwnRun) enqueue(write, "chosenSave", mode);
    else enqueue(write, "declinedSave", `${mode}/${backup.runId}`);
  });
}

/** Those that can still be brought back. One whose run has ended since cannot. */
export async function declinedBackups({ store }: App): Promise<BackedUpRun[]> {
  const recent = (await store.values<DeclinedBackup>(DECLINED_PREFIX)).filter(
    ({ atMs }) => Date.now() - atMs < UNDO_DECLINE_MS,
  );
  const finished = await store.getMany(recent.map(({ backup }) => RUN_PREFIX + backup.runId));
  return recent.filter((_, index) => !finished[index]).map(({ backup }) => backup);
}
