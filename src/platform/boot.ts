import { signal } from "@preact/signals";
import { logged } from "./failures.ts";

// The app's side of public/boot.js.

const OPEN_SLOT_KEY = "t9-wizard/open-slot";
const LANGUAGE_KEY = "t9-wizard/language";
const boot = window as { earlyPresses?: Event[]; openSlot?: string | null; language?: string | null };

/** The interface's language as it last was. */
export const languageAtLaunch = (): string | undefined => boot.language ?? undefined;

/** False if it could not be noted. */
export function noteLanguageForLaunch(code: string): boolean {
  try {
    localStorage.setItem(LANGUAGE_KEY, code);
    return true;
  } catch (error) {
    return logged("note the language for the next launch")(error) ?? false;
  }
}

/** The slot whose run was probably on screen when the app closed. It is known before the store has opened. */
export const slotOpenAtLaunch = (): string | undefined => boot.openSlot ?? undefined;

/** True until that run's pause screen has been painted. Whatever that screen does not need waits, such as the art behind it. */
export const isReturning = signal(!!boot.openSlot);

export function noteOpenSlot(slot: string | null): void {
  try {
    if (slot) localStorage.setItem(OPEN_SLOT_KEY, slot);
    else localStorage.removeItem(OPEN_SLOT_KEY);
  } catch (error) {
    logged("note the open run, so the next launch may be slower")(error);
  }
}

export const earlyPresses = (): Event[] => boot.earlyPresses ?? [];

/** Ends the start. What was pressed on the page's own menu is pressed again, now that something listens. */
export function takeOver(): void {
  const presses = earlyPresses();
  boot.earlyPresses = undefined;
  if (isReturning.value) requestAnimationFrame(() => setTimeout(() => (isReturning.value = false), 1));
  for (const press of presses) {
    if (press instanceof KeyboardEvent) document.activeElement!.dispatchEvent(new KeyboardEvent("keydown", press));
    else (press.target as Element).closest("button")?.click();
  }
}
