import type { RunSetup } from "../core/engine/record.ts";
import { findMode } from "../core/modes.ts";
import { errorText, t } from "../platform/messages.ts";
import type { Deletion } from "../protocol/accounts.ts";
import type { SyncNotice } from "../storage/account.ts";
import type { RunHead } from "../storage/current-run.ts";
import { NOTICE_KEY, REMOTE_SAVE_PREFIX } from "../storage/keys.ts";
import { rowKey, type OutboxRow } from "../storage/outbox.ts";
import type { RemoteSave } from "../storage/remote-save.ts";
import { headKey } from "../storage/slots.ts";
import { ifReadable, type Store } from "../storage/store.ts";
import { unfinishedRuns } from "../storage/unfinished.ts";

// The sentences for what a sync has stored as codes. They are seldom needed, so they load on demand.

function remoteText({ code, score }: NonNullable<RemoteSave["news"]>): string {
  if (code === "movedOn") return t("Played further on another device.");
  if (code === "diverged") return t("Played differently on another device.");
  if (code === "otherRun") return t("Not backed up: another run has its place on the server.");
  return typeof score === "number"
    ? t("Finished on another device, with {count} points. Finish it here too, and the better score counts.", {
        count: score,
      })
    : t("Finished on another device. Finish it here too, and the better score counts.");
}

async function saveText(store: Store, slot: string): Promise<string | undefined> {
  const [head, remote, row] = (await store.getMany([
    headKey(slot),
    REMOTE_SAVE_PREFIX + slot,
    rowKey("save", slot),
  ])) as [(RunHead & { run?: RunSetup })?, RemoteSave?, OutboxRow?];
  if (!head?.run) return undefined;
  const mode = findMode(head.run.mode);
  if (!head.claim && !head.ghost && mode?.boards && !mode.isPrivate?.(head.run))
    return t("Not ranked, since it came from an export. An account that has its backup makes it ranked again.");
  if (remote?.news?.runId === head.runId) return remoteText(remote.news);
  const { code, message } = row?.hold ?? {};
  return message && t("Not backed up. {message}", { message: errorText({ code, message }) });
}

export async function readSaveNews(store: Store): Promise<Record<string, string | undefined>> {
  const news: Record<string, string | undefined> = {};
  for (const { slot } of await unfinishedRuns(store)) news[slot] = await saveText(store, slot);
  return news;
}

export function accountStaysText(): string {
  return t("The account that this device was signed in to is not deleted: sign in to delete that.");
}

function deletedText({
  account,
  hasAccountLeft,
  runs,
  saves,
  historyEntries,
  names,
  devices,
  classes,
}: Deletion): string {
  const parts = [
    t("{count} score|{count} scores", { count: runs }),
    t("{count} backup|{count} backups", { count: saves }),
    t("{count} name|{count} names", { count: names }),
  ];
  if (account)
    parts.push(
      t("{count} run of history|{count} runs of history", { count: historyEntries }),
      t("the account {account} on {count} device|the account {account} on {count} devices", {
        account,
        count: devices,
      }),
    );
  if (classes) parts.push(t("{count} class with its pupils|{count} classes with their pupils", { count: classes }));
  const deleted = t("Your data is gone from this device, and deleted from the server: {things}.", {
    things: parts.join(", "),
  });
  return hasAccountLeft ? `${deleted} ${accountStaysText()}` : deleted;
}

function noticeText({ code, mode, deletion, erasure }: SyncNotice): string {
  if (erasure)
    return t("Unused for 18 months, some or all of {name} will be erased on {day}. To keep it, open it under Class.", {
      name: erasure.name,
      day: erasure.day,
    });
  if (code === "pupilRemoved")
    return t("Your teacher has removed you from the class or deleted it, so your work is erased.");
  if (code === "newCard") return t("Your teacher has made you a new card. Sign in with it.");
  if (code === "pupilUnknown")
    return t("The server no longer knows your card. Your work is still here. Ask your teacher.");
  if (code === "finishedElsewhere")
    return t("Your run ({title}) was finished on another device. It is in History.", {
      title: t(findMode(mode)?.title ?? mode!),
    });
  if (code === "signInLost")
    return t(
      "The server no longer knows this sign-in. All your runs are still here. Sign in or make the account again.",
    );
  if (code === "signedOut") return t("You are signed out.");
  if (code === "signedOutElsewhere")
    return t(
      "Another device has signed this one out. What the account lacked stays locked here until it signs in again.",
    );
  return deletion
    ? deletedText(deletion)
    : t("A player's data was deleted from the server, so it is gone from this device too.");
}

export async function takeNotice(store: Store, show: (text: string) => void): Promise<void> {
  const notice = await store.change([NOTICE_KEY], ([stored], write) => {
    if (stored) write.remove(NOTICE_KEY);
    return ifReadable<SyncNotice>(stored);
  });
  if (notice) show(noticeText(notice));
}
