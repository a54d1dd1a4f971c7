import { signal } from "@preact/signals";
import type { App } from "../../../app/app.ts";
import { logged } from "../../../platform/failures.ts";
import { readTabNote, writeTabNote } from "../../../platform/tab-notes.ts";
import { forgetCode } from "../../account/recovery-code.ts";
import { forgetDraft } from "./use-draft.ts";

// Pupils use a teacher's computer. So the password opens these screens in one tab, and only while they are in use.

export const IDLE_MINUTES = 10;
export const LESSON_MINUTES = 60;
const MINUTE_MS = 60_000;
const CHECK_MS = 1000;
const SIGNS_OF_USE = ["keydown", "mousedown", "touchstart", "wheel"];
/** In the device's store. Writing it locks every tab. */
const LOCK_KEY = "teacherLock";

interface Opening {
  accountId: string | null;
  untilMs: number;
}

/** Null while locked. */
export const opening = signal(JSON.parse(readTabNote("teacher") || "null") as Opening | null);

function setOpening(next: Opening | null): void {
  writeTabNote("teacher", JSON.stringify(next));
  opening.value = next;
}

export function unlock(accountId: string | null): void {
  setOpening({ accountId, untilMs: Date.now() + IDLE_MINUTES * MINUTE_MS });
}

export function isUnlocked({ account }: App): boolean {
  const { accountId, untilMs = 0 } = opening.value ?? {};
  return !!accountId && accountId === account.value.accountId && Date.now() < untilMs;
}

function lock(): void {
  if (!opening.peek()) return;
  // It would reset the password.
  forgetCode();
  setOpening(null);
}

export function lockEveryTab({ people }: App): void {
  lock();
  people.deviceStore.put(LOCK_KEY, { atMs: Date.now() }).catch(logged("lock the other tabs"));
}

/** A computer that has slept past the time is locked, and not kept open, by the touch that wakes it. */
export function keepOpenFor(minutes: number): void {
  const now = opening.peek();
  if (!now || Date.now() >= now.untilMs) return lock();
  const untilMs = Date.now() + minutes * MINUTE_MS;
  if (untilMs > now.untilMs + CHECK_MS) setOpening({ ...now, untilMs });
}

let isWatching = false;

/** From the first of a teacher's screens until the page closes. */
export function watchLock({ router, people }: App): void {
  if (isWatching) return;
  isWatching = true;
  for (const type of SIGNS_OF_USE)
    addEventListener(type, () => keepOpenFor(IDLE_MINUTES), { capture: true, passive: true });
  setInterval(() => keepOpenFor(0), CHECK_MS);
  people.deviceStore.watch([LOCK_KEY], lock);
  router.stack.subscribe((places) => {
    if (places.some(({ route }) => route.to.startsWith("teacher"))) return;
    lock();
    forgetDraft();
  });
}
