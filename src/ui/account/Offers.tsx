import type { JSX } from "preact";
import { unpackRecord } from "../../core/engine/codec.ts";
import { extendsRecord } from "../../core/engine/record.ts";
import { modeNamed } from "../../core/modes.ts";
import type { BackedUpRun } from "../../protocol/api.ts";
import { slotPrefix, writeRun, type CurrentRun } from "../../storage/current-run.ts";
import { BACKUP_PREFIX, ENDED_PREFIX, type BackupMark, type EndedMark } from "../../storage/outbox.ts";
import { randomId } from "../../storage/player.ts";
import { checkReplays } from "../../storage/summaries.ts";
import type { Offer } from "../../sync/backups.ts";
import { useApp, type App } from "../app/app.ts";
import { Button } from "../components/Button.tsx";
import { age, stageWord } from "../components/format.ts";
import { Screen } from "../components/Screen.tsx";
import { retireIntoHistory } from "../play/finish.ts";
import { continueSlot } from "../menu/open.tsx";
import { withStoredRun } from "../play/launch.tsx";

/** The run on this device is never dropped: unless the backup contains it, it is retired into history. */
async function restore(app: App, { runId, ticket, startedBy, record: packed }: BackedUpRun): Promise<void> {
  const result = await checkReplays(packed, false);
  const record = unpackRecord(packed);
  const slot = record.mode;
  const revision = await withStoredRun(app, slot, async (local) => {
    const isSameRun = local.head.runId === runId;
    if (isSameRun && extendsRecord(local.record, record)) return null;
    // Two branches cannot share one run id, so this device's gets another, and with it no board.
    if (!isSameRun || !extendsRecord(record, local.record))
      await retireIntoHistory(app, isSameRun ? { ...local, head: { slot, runId: randomId() } } : local);
    return local.revision;
  });
  const run: CurrentRun = {
    head: { slot, runId, claim: { player: app.player, ticket, startedBy } },
    record,
    revision: revision ?? 0,
  };
  // Null: this device has overtaken the backup since it was offered.
  if (revision !== null) {
    await app.store.change([], (_, write) => {
      write.removeAll(slotPrefix(slot));
      writeRun(write, run, undefined, { ...result, isOpen: false });
    });
  }
  await continueSlot(app, slot);
}

function decline({ store }: App, { runId, record: { mode } }: BackedUpRun, hasOwnRun: boolean): Promise<void> {
  if (hasOwnRun) return store.put(BACKUP_PREFIX + mode, { mode, revision: 0, replace: true } satisfies BackupMark);
  return store.put(ENDED_PREFIX + runId, { mode, runId } satisfies EndedMark);
}

/** Asks about the first backed-up run that this device lacks. */
export function Offers(): JSX.Element {
  const app = useApp();
  const { nav, sync } = app;
  const offer: Offer | undefined = sync.offers.peek()[0];
  if (!offer) return <Screen title="Backed-up run">This device is up to date.</Screen>;

  const { backup } = offer;
  const own = app.unfinished.value.find(({ slot }) => slot === backup.record.mode);
  const choose = (action: () => Promise<void>) => (): void =>
    nav.run(async () => {
      await action();
      sync.offers.value = sync.offers.value.filter((each) => each.backup.runId !== backup.runId);
      void sync.send();
    });

  return (
    <Screen title="Backed-up run" kind="dialog" left={{ label: "Later", key: "1", run: nav.pop }}>
      <p>
        {modeNamed(backup.record.mode).title}, {stageWord(backup.record.mode)} {backup.wave}, {backup.score} points,
        saved {age(Date.now() - Date.parse(backup.savedAt))}.
      </p>
      {own && (
        <p class="dim">
          This device has {offer.local === "older" ? "an older copy" : "another run"}: {stageWord(own.slot)} {own.wave},{" "}
          {own.score} points.
        </p>
      )}
      <Button
        kind="primary"
        onClick={choose(() => restore(app, backup))}
        detail={own && offer.local !== "older" && "The other is retired into history"}
      >
        Continue the backup
      </Button>
      {offer.local !== "older" && (
        <Button onClick={choose(() => decline(app, backup, own !== undefined).then(nav.pop))}>
          {own ? "Keep this device's run" : "Discard the backup"}
        </Button>
      )}
    </Screen>
  );
}
