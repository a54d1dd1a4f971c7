import { packRecord, unpackRecord } from "../core/engine/codec.ts";
import { qualifiesForBoard } from "../core/engine/mode.ts";
import { RecordError } from "../core/engine/record.ts";
import type { RunResult } from "../core/engine/ruleset.ts";
import { modeNamed } from "../core/modes.ts";
import type { Credentials } from "../protocol/api.ts";
import { normaliseName } from "../protocol/names.ts";
import { ACCOUNT_KEY, type StoredAccount } from "./account.ts";
import { slotOf, writeRun, type CurrentRun, type Ghost, type Progress, type RunHead } from "./current-run.ts";
import type { ExportedRun, ExportedUnfinished, ExportFile, Identity } from "./export-format.ts";
import { addToHistory, checkFinishedRun, isRunId, queuedRun, type FinishedRun, type RunSummary } from "./history.ts";
import { DELIVERY_PREFIX, LAST_PLAY_KEY, OUTBOX_PREFIX, RUN_PREFIX } from "./keys.ts";
import type { Delivery } from "./outbox.ts";
import type { OwnData } from "./own-data.ts";
import { NAME_KEY, PLAYER_KEY, type StoredName } from "./player.ts";
import { asideKey } from "./set-aside.ts";
import { readSettings, SETTINGS_KEY, type Settings } from "./settings.ts";
import { headKey, progressKey } from "./slots.ts";
import { ifReadable, type Store, type Writer } from "./store.ts";
import { breather, checkReplays, summariseRun } from "./summaries.ts";
import { errorText, t } from "../platform/messages.ts";
import { phrase } from "../core/languages/phrase.ts";

/** What an import brought, and what it did not. */
export interface ImportReport {
  added: number;
  alreadyHere: number;
  /** Of the added runs: those that had been sent, and those that had not and now can or cannot be. */
  onBoards: number;
  queued: number;
  unrankable: number;
  unfinishedRankable: number;
  unfinishedUnranked: number;
  /** Left in the file, because this device has its own unfinished run in that mode. */
  unfinishedSkipped: number;
  settingsBrought: number;
  /** Left in the file, because they have been set otherwise here. */
  settingsKept: number;
  name?: "brought" | "kept";
  /** For a move. A device that has scores or an account of its own stays the player that it is. */
  identity?: "brought" | "kept";
  setAside: number;
  /** From the modes. */
  notes: string[];
}

async function checkEach<Item, Checked>(
  items: Item[],
  failure: string,
  check: (item: Item) => Promise<Checked>,
): Promise<Checked[]> {
  const checked: Checked[] = [];
  const breathe = breather();
  for (const item of items) {
    try {
      checked.push(await check(item));
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      const message = t(failure, { number: checked.length + 1, total: items.length, reason: errorText(error) });
      throw Object.assign(new Error(message), { cause: error });
    }
    await breathe();
  }
  return checked;
}

/** `String` would throw on some objects that JSON can hold. */
function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

function checkDelivery(delivery: Delivery | undefined): Delivery | undefined {
  if (delivery?.state === "refused") return { state: "refused", reason: textOf(delivery.reason) };
  const isSound = delivery?.state === "sent" && typeof delivery.answer?.score === "number";
  return isSound && ["string", "undefined"].includes(typeof delivery.answer.note) ? delivery : undefined;
}

async function checkGhost(ghost: Ghost): Promise<Ghost> {
  const { score } = await checkReplays(ghost.record, true);
  const checked = { name: textOf(ghost.name), score, record: packRecord(unpackRecord(ghost.record)) };
  return isRunId(ghost.challenge) ? { ...checked, challenge: ghost.challenge } : checked;
}

async function checkFinished(
  exported: ExportedRun,
): Promise<{ run: FinishedRun; summary: RunSummary; delivery?: Delivery }> {
  const run = checkFinishedRun(exported);
  run.record = packRecord(unpackRecord(run.record));
  if (run.ghost) run.ghost = await checkGhost(run.ghost);
  return { run, summary: await summariseRun(run), delivery: checkDelivery(exported.delivery) };
}

async function checkUnfinished(
  exported: Partial<ExportedUnfinished> | null,
): Promise<{ run: CurrentRun; result: RunResult }> {
  const { runId, record: packed, ghost } = exported ?? {};
  if (!isRunId(runId)) throw new RecordError("bad_record", phrase("The run has no id."));
  const result = await checkReplays(packed, false);
  const head = { runId: runId!, ghost: ghost ? await checkGhost(ghost) : undefined };
  return { result, run: { head, record: unpackRecord(packed), revision: 0 } };
}

function checkIdentity({ identity }: ExportFile): Identity | undefined {
  if (identity === undefined) return undefined;
  const isPlayer = (player?: Partial<Credentials>): boolean => isRunId(player?.id) && isRunId(player?.secret);
  if (isPlayer(identity?.player) && Object.values(identity.claims ?? [null]).every((claim) => isPlayer(claim?.player)))
    return identity;
  throw new Error(t("The file's player is damaged, so nothing was imported."));
}

/** A setting comes in unless the player has changed it on this device. */
function mergeSettings(report: ImportReport, stored: unknown, exported: unknown, write: Writer): void {
  const [usual, ours, theirs] = [undefined, stored, exported].map(readSettings) as [Settings, Settings, Settings];
  const wanted = (Object.keys(usual) as (keyof Settings)[]).filter(
    (name) => theirs[name] !== usual[name] && theirs[name] !== ours[name],
  );
  const brought = wanted.filter((name) => ours[name] === usual[name]);
  report.settingsBrought = brought.length;
  report.settingsKept = wanted.length - brought.length;
  if (brought.length > 0)
    write.put(SETTINGS_KEY, Object.assign({}, stored, ...brought.map((name) => ({ [name]: theirs[name] }))) as object);
}

function mergeIdentity({ player }: Identity, stored: Map<string, unknown>, write: Writer): ImportReport["identity"] {
  const hasOwn =
    ifReadable<{ hasRankedRun: boolean }>(stored.get(LAST_PLAY_KEY))?.hasRankedRun ||
    ifReadable<StoredAccount>(stored.get(ACCOUNT_KEY))?.accountId;
  if (hasOwn) return ifReadable<Credentials>(stored.get(PLAYER_KEY))?.id === player.id ? "brought" : "kept";
  write.put(PLAYER_KEY, { id: player.id, secret: player.secret });
  return "brought";
}

/** Replays every run in the file, then merges them in one transaction. What the device has already stays as it is. */
export async function importEverything(
  store: Store,
  file: ExportFile,
  ownData: Record<string, OwnData>,
): Promise<ImportReport> {
  const finished = await checkEach(
    file.runs,
    phrase("Run {number} of {total} cannot be opened, so nothing was imported. {reason}"),
    checkFinished,
  );
  const unfinished = await checkEach(
    file.unfinished,
    phrase("Unfinished run {number} of {total} cannot be opened, so nothing was imported. {reason}"),
    checkUnfinished,
  );
  const identity = checkIdentity(file);
  // A file from before a mode existed has no part for it.
  const parts = await Promise.all(
    Object.entries(file)
      .filter(([field]) => Object.keys(ownData).includes(field))
      .map(([mode, part]) => ownData[mode]!.check(part, store)),
  );
  const name = typeof file.name === "string" ? normaliseName(file.name) : null;
  const keys = [NAME_KEY, SETTINGS_KEY, PLAYER_KEY, LAST_PLAY_KEY, ACCOUNT_KEY];
  for (const part of parts) keys.push(...part.keys);
  for (const { run } of unfinished)
    keys.push(progressKey(slotOf(run)), headKey(slotOf(run)), RUN_PREFIX + run.head.runId);

  return addToHistory(store, finished, keys, (added, stored, write) => {
    const report: ImportReport = {
      added: 0,
      alreadyHere: 0,
      onBoards: 0,
      queued: 0,
      unrankable: 0,
      unfinishedRankable: 0,
      unfinishedUnranked: 0,
      unfinishedSkipped: 0,
      settingsBrought: 0,
      settingsKept: 0,
      setAside: file.setAside.length,
      notes: parts.map((part) => part.merge(stored, write)).filter((note) => note !== undefined),
      identity: identity && mergeIdentity(identity, stored, write),
    };

    added.forEach(({ run, isNew }, index) => {
      const { summary, delivery } = finished[index]!;
      const exported = file.runs[index]!;
      // A plain export may have brought the run already, without its claim. Sending it twice does no harm.
      const queued = queuedRun(identity?.claims[exported.runId], run, summary);
      report[isNew ? "added" : "alreadyHere"]++;
      if (queued && !delivery) {
        write.put(OUTBOX_PREFIX + run.runId, queued);
        report.queued++;
      }
      if (!isNew) return;
      if (delivery)
        write.put(DELIVERY_PREFIX + run.runId, delivery.state === "refused" ? { ...delivery, queued } : delivery);
      const wasWaiting = exported.isWaiting ?? (!delivery && qualifiesForBoard(modeNamed(summary.mode), summary));
      if (delivery?.state === "sent") report.onBoards++;
      else if (wasWaiting && !queued) report.unrankable++;
    });

    for (const { run, result } of unfinished) {
      const { runId } = run.head;
      const slot = slotOf(run);
      const claim = (run.head.claim = identity?.claims[runId]);
      const occupant = stored.get(progressKey(slot)) as Partial<Progress> | undefined;
      const head = ifReadable<RunHead>(stored.get(headKey(slot)));
      if (occupant?.runId === runId && claim && head && !head.claim) {
        write.put(headKey(slot), { ...head, claim });
        report.unfinishedRankable++;
      }
      if (
        stored.get(RUN_PREFIX + runId) !== undefined ||
        (occupant?.runId === runId && occupant.ticks! >= result.ticks)
      )
        continue;
      report[occupant ? "unfinishedSkipped" : claim ? "unfinishedRankable" : "unfinishedUnranked"]++;
      if (occupant) continue;
      stored.set(progressKey(slot), { runId, ticks: result.ticks });
      writeRun(write, run, undefined, { ...result, isOpen: false });
    }

    for (const aside of file.setAside) write.put(asideKey(aside), aside);
    const ownName = ifReadable<StoredName>(stored.get(NAME_KEY))?.name;
    if (name !== null && name !== ownName) report.name = ownName === undefined ? "brought" : "kept";
    if (report.name === "brought") write.put(NAME_KEY, { name: name!, isSent: false } satisfies StoredName);
    mergeSettings(report, stored.get(SETTINGS_KEY), file.settings, write);
    return report;
  });
}
