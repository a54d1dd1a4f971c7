import { packRecord } from "../core/engine/codec.ts";
import type { Credentials } from "../protocol/api.ts";
import type { Refusal } from "../protocol/errors.ts";
import { recordHash } from "../protocol/history.ts";
import { LIMITS } from "../protocol/limits.ts";
import { loadCurrentRun, type Claim } from "../storage/current-run.ts";
import { noteDelivery } from "../storage/deliveries.ts";
import type { FinishedRun } from "../storage/history.ts";
import { CLAIM_PREFIX, DELIVERY_PREFIX, NAME_KEY, PLAYER_KEY, RUN_PREFIX } from "../storage/keys.ts";
import { enqueue, type Hold } from "../storage/outbox.ts";
import { activePeople, loadRoster, rootStore, scopeOf } from "../storage/people.ts";
import { TICKETS_KEY, type StoredName } from "../storage/player.ts";
import { unlessDamaged } from "../storage/set-aside.ts";
import { slotPrefix } from "../storage/slots.ts";
import type { Store } from "../storage/store.ts";
import type { Caller } from "./api.ts";
import { isIdentityRefusal, refusalOf, type SyncContext } from "./context.ts";
import { submitRun } from "./submit.ts";
import { phrase } from "../core/languages/phrase.ts";

/** A row of the table that says how the outbox is sent. Every request can be repeated, so tabs and the worker need no lock. */
export interface OutboxKind {
  kind: string;
  /** How many keys one request takes. One unless given. */
  batchSize?: number;
  /** Resolves with a hold for each key that is to stay in the outbox. A refusal that it throws holds them all. */
  send(context: SyncContext, keys: string[]): Promise<(Hold | undefined)[] | void>;
  /** Its rows wait unless this resolves with true. */
  isAllowed?(store: Store): Promise<boolean>;
  /** The keys of what a row stands for, or prefixes that end in "/". Absent if losing the row loses no work. */
  storedAt?(key: string): string[];
}

export const storedRun = (runId: string): string[] =>
  [RUN_PREFIX, CLAIM_PREFIX, DELIVERY_PREFIX].map((prefix) => prefix + runId);

/** A run that was begun before a move is sent as the player who began it. */
async function sendClaimed(
  { caller }: SyncContext,
  { player }: Claim,
  request: (caller: Caller) => Promise<unknown>,
): Promise<Refusal | undefined> {
  if (player.id === caller.id) return refusalOf(request(caller));
  return refusalOf(request({ ...player, account: "guest" })).catch((error: unknown) => {
    if (isIdentityRefusal(error)) return error;
    throw error;
  });
}

async function sendScore(context: SyncContext, [key]: string[]): Promise<void> {
  const { store, api } = context;
  const [run, claim] = (await store.getMany([RUN_PREFIX + key, CLAIM_PREFIX + key])) as [FinishedRun?, Claim?];
  if (!run?.record || !claim)
    return noteDelivery(store, key!, { state: "refused", reason: phrase("The run's stored data is damaged.") });
  const { runId } = run;
  const refusal = await sendClaimed(context, claim, async (caller) =>
    noteDelivery(store, runId, { state: "sent", answer: await submitRun(api, run, claim, caller) }),
  );
  if (!refusal) return;
  await noteDelivery(store, runId, { state: "refused", reason: refusal.message, code: refusal.code, canResend: true });
  // The server has a new key, so the rest of the stock would fail in the same way.
  if (refusal.code === "bad_ticket") await store.remove(TICKETS_KEY);
}

/** After a restore: queues again the scores that were sent and that the server no longer has. */
async function checkScores({ store, api, caller }: SyncContext, runIds: string[]): Promise<void> {
  const runs = (await store.getMany<FinishedRun>(runIds.map((id) => RUN_PREFIX + id))).filter(
    (run): run is FinishedRun => !!run?.record,
  );
  const asked = runs.map(({ runId, endingOf = runId, record }) => ({
    runId: endingOf,
    recordHash: recordHash(record),
  }));
  const { standings } = await api.call("POST /standings", { runs: asked }, caller);
  await store.change([], (_, write) =>
    runs.forEach(({ runId, finishedAt }, index) => {
      if (standings[index]!.status !== "unknown") return;
      write.remove(DELIVERY_PREFIX + runId);
      enqueue(write, "score", runId, finishedAt);
    }),
  );
}

/** The share screen asks again, and shows any refusal. */
async function sendShared({ store, api, caller }: SyncContext, [runId]: string[]): Promise<void> {
  const run = await store.get<FinishedRun>(RUN_PREFIX + runId);
  if (run?.record) await refusalOf(api.call("POST /challenges", { runId: runId!, record: run.record }, caller));
}

async function sendName({ store, api, caller }: SyncContext): Promise<void> {
  const stored = await store.get<StoredName>(NAME_KEY);
  if (stored) await refusalOf(api.call("PUT /name", { name: stored.name }, caller));
}

function saveSender(replace: boolean): OutboxKind["send"] {
  return async (context, [slot]) => {
    // A damaged run is the page's to set aside.
    const run = await unlessDamaged(() => loadCurrentRun(context.store, slot!));
    if (!run) return;
    const { runId, claim, ghost } = run.head;
    if (!claim || ghost) return [{ code: "unclaimed" }];
    const input = { mode: slot!, runId, ticket: claim.ticket, startedBy: claim.startedBy, replace };
    const refusal = await sendClaimed(context, claim, (caller) =>
      context.api.call("PUT /saves/:mode", { ...input, record: packRecord(run.record) }, caller),
    );
    return [refusal];
  };
}

/** The key is as in "campaign/RUN_ID". */
function saveRemover(ended: boolean): OutboxKind["send"] {
  return async ({ api, caller }, [key]) => {
    const [mode, runId] = key!.split("/") as [string, string];
    await refusalOf(api.call("DELETE /saves/:mode", { mode, runId, ended }, caller));
  };
}

/** What guests and accounts alike send, most urgent first. */
export const PLAYER_KINDS: OutboxKind[] = [
  { kind: "score", send: sendScore, storedAt: storedRun },
  { kind: "name", send: sendName, storedAt: () => [NAME_KEY] },
  { kind: "share", send: sendShared },
  { kind: "endedSave", send: saveRemover(true) },
  // The player did not want the backup. The run itself may go on elsewhere.
  { kind: "declinedSave", send: saveRemover(false) },
  // The player has chosen this run over the server's.
  { kind: "chosenSave", send: saveSender(true), storedAt: (slot) => [slotPrefix(slot)] },
  { kind: "save", send: saveSender(false), storedAt: (slot) => [slotPrefix(slot)] },
  { kind: "sentScore", batchSize: LIMITS.pageSize, send: checkScores, storedAt: storedRun },
];

/** All that a person who has gone still sends. */
export const SIGN_OUT_KIND: OutboxKind = {
  kind: "signOut",
  async send({ store: { database }, api, caller: { id, secret } }) {
    // A move's file can give two people one identity, and the one who stays must stay signed in.
    const keys = activePeople(await loadRoster(database)).map((person) => scopeOf(person.id) + PLAYER_KEY);
    if ((await rootStore(database).getMany<Credentials>(keys)).some((player) => player?.id === id)) return;
    await refusalOf(api.call("DELETE /session", {}, { id, secret }));
  },
};
