import * as v from "valibot";
import { packRecord, unpackRecord } from "../core/engine/codec.ts";
import { RecordError } from "../core/engine/record.ts";
import type { RunResult } from "../core/engine/ruleset.ts";
import type { Credentials } from "../protocol/api.ts";
import { normaliseName } from "../protocol/names.ts";
import type { StoredAccount } from "./account.ts";
import {
  slotOf,
  writeRun,
  type Claim,
  type CurrentRun,
  type Ghost,
  type RunHead,
  type SaveProgress,
} from "./current-run.ts";
import type { Delivery } from "./deliveries.ts";
import type { ExportedRun, ExportFile, Identity } from "./export-format.ts";
import { addToHistory, isForBoard, isPrivate, queueScore, type FinishedRun, type RunSummary } from "./history.ts";
import { ACCOUNT_KEY, CLAIM_PREFIX, DELIVERY_PREFIX, LAST_PLAY_KEY, NAME_KEY, PLAYER_KEY, RUN_PREFIX } from "./keys.ts";
import { enqueue } from "./outbox.ts";
import type { OwnData } from "./own-data.ts";
import { writeName, type StoredName } from "./player.ts";
import { checked, checkFinishedRun, deliverySchema, exportedGhost, identitySchema, unfinishedRun } from "./schemas.ts";
import { asideKey } from "./set-aside.ts";
import { changeSettings, loadSettings, readSettings, type Settings } from "./settings.ts";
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
  const done: Checked[] = [];
  const breathe = breather();
  for (const item of items) {
    try {
      done.push(await check(item));
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      const message = t(failure, { number: done.length + 1, total: items.length, reason: errorText(error) });
      throw Object.assign(new Error(message), { cause: error });
    }
    await breathe();
  }
  return done;
}

async function checkGhost(untrusted: unknown): Promise<Ghost> {
  const { name, record, challenge } = checked(exportedGhost, untrusted);
  const { score } = await checkReplays(record, true);
  return { name, score, record: packRecord(unpackRecord(record)), ...(challenge && { challenge }) };
}

async function checkFinished(
  exported: ExportedRun,
): Promise<{ run: FinishedRun; summary: RunSummary; delivery?: Delivery }> {
  const run = checkFinishedRun(exported);
  run.record = packRecord(unpackRecord(run.record));
  if (run.ghost) run.ghost = await checkGhost(run.ghost);
  const delivery = v.safeParse(deliverySchema, exported.delivery);
  return { run, summary: await summariseRun(run), delivery: delivery.success ? delivery.output : undefined };
}

async function checkUnfinished(exported: unknown): Promise<{ run: CurrentRun; result: RunResult }> {
  const { runId, record: packed, ghost } = checked(unfinishedRun, exported);
  const result = await checkReplays(packed, false);
  const head = { runId, ghost: ghost ? await checkGhost(ghost) : undefined };
  return { result, run: { head, record: unpackRecord(packed), revision: 0 } };
}

function checkIdentity({ identity }: ExportFile): Identity | undefined {
  if (identity === undefined) return undefined;
  const { success, output } = v.safeParse(identitySchema, identity);
  if (success) return output;
  throw new Error(t("The file's player is damaged, so nothing was imported."));
}

/** A setting comes in unless the player has changed it here. */
async function mergeSettings(report: ImportReport, store: Store, exported: unknown): Promise<void> {
  const [usual, ours, theirs] = [readSettings(undefined), await loadSettings(store), readSettings(exported)];
  const wanted = (Object.keys(usual) as (keyof Settings)[]).filter(
    (name) => theirs[name] !== usual[name] && theirs[name] !== ours[name],
  );
  const brought = wanted.filter((name) => ours[name] === usual[name]);
  report.settingsBrought = brought.length;
  report.settingsKept = wanted.length - brought.length;
  if (brought.length > 0)
    await changeSettings(store, Object.assign({}, ...brought.map((name) => ({ [name]: theirs[name] }))) as Settings);
}

function mergeIdentity({ player }: Identity, stored: Map<string, unknown>, write: Writer): ImportReport["identity"] {
  const hasOwn =
    ifReadable<{ hasRankedRun: boolean }>(stored.get(LAST_PLAY_KEY))?.hasRankedRun ||
    ifReadable<StoredAccount>(stored.get(ACCOUNT_KEY))?.accountId;
  if (hasOwn) return ifReadable<Credentials>(stored.get(PLAYER_KEY))?.id === player.id ? "brought" : "kept";
  write.put(PLAYER_KEY, player);
  write.remove(ACCOUNT_KEY);
  return "brought";
}

/** Stores what the file knows of a run's way to its board. A plain export may have brought the run already, without its claim. */
function mergeScore(
  report: ImportReport,
  write: Writer,
  { run, isNew }: { run: FinishedRun; isNew: boolean },
  { delivery, claim, isWaiting }: { delivery?: Delivery; claim?: Claim; isWaiting: boolean },
  isSentHere: boolean,
): void {
  if (claim && !delivery) {
    queueScore(write, run, claim);
    report.queued++;
  } else if (claim) write.put(CLAIM_PREFIX + run.runId, claim);
  // The account's history may have brought a refused run first, with no way to send it again.
  if (!isNew && (isSentHere || !claim || delivery?.state !== "refused")) return;
  if (delivery?.state === "sent") {
    write.put(DELIVERY_PREFIX + run.runId, delivery);
    // It may have been sent before the server was restored.
    if (claim) enqueue(write, "sentScore", run.runId);
    // It is on a board, so it is no longer private.
    if (isPrivate(run)) enqueue(write, "run", run.runId, run.finishedAt);
    report.onBoards++;
  } else if (delivery) write.put(DELIVERY_PREFIX + run.runId, { ...delivery, canResend: claim !== undefined });
  if (isWaiting && !claim) report.unrankable++;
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
  const keys = [NAME_KEY, PLAYER_KEY, LAST_PLAY_KEY, ACCOUNT_KEY];
  for (const part of parts) keys.push(...part.keys);
  for (const { run } of finished) keys.push(DELIVERY_PREFIX + run.runId);
  for (const { run } of unfinished)
    keys.push(progressKey(slotOf(run)), headKey(slotOf(run)), RUN_PREFIX + run.head.runId);

  const report = await addToHistory(store, finished, keys, (added, stored, write) => {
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

    added.forEach((each, index) => {
      const { summary, delivery } = finished[index]!;
      const { runId, isWaiting = !delivery && isForBoard(each.run, summary) } = file.runs[index]!;
      const claim = isForBoard(each.run, summary) ? identity?.claims[runId] : undefined;
      report[each.isNew ? "added" : "alreadyHere"]++;
      const isSentHere = ifReadable<Delivery>(stored.get(DELIVERY_PREFIX + each.run.runId))?.state === "sent";
      mergeScore(report, write, each, { delivery, claim, isWaiting }, isSentHere);
    });

    for (const { run, result } of unfinished) {
      const { runId } = run.head;
      const slot = slotOf(run);
      const claim = (run.head.claim = identity?.claims[runId]);
      const occupant = stored.get(progressKey(slot)) as Partial<SaveProgress> | undefined;
      const head = ifReadable<RunHead>(stored.get(headKey(slot)));
      if (occupant?.runId === runId && claim && head && !head.claim) {
        write.put(headKey(slot), { ...head, claim });
        enqueue(write, "save", slot);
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
      enqueue(write, "save", slot, undefined, claim ? undefined : { code: "unclaimed" });
    }

    for (const aside of file.setAside) write.put(asideKey(aside), aside);
    const ownName = ifReadable<StoredName>(stored.get(NAME_KEY))?.name;
    if (name !== null && name !== ownName) report.name = ownName === undefined ? "brought" : "kept";
    if (report.name === "brought") writeName(write, name!);
    return report;
  });
  await mergeSettings(report, store, file.settings);
  return report;
}
