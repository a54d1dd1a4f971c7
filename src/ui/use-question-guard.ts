import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Longer than a double click, and than the wait before a held key repeats. */
export const REPEAT_MS = 700;
const POINTER = "pointer";
const LEAVING_KEYS = ["Escape", "Backspace", "EndCall"]; // not a message

/** A key's name, or `POINTER`. The click that Enter or Space makes counts as that key. */
let lastPress: string | undefined;

/** Calls `listener` for each key and click, before any screen has it. Returns the way to stop. */
export function onEachPress(listener: (event: Event) => void): () => void {
  for (const type of ["keydown", "click"]) addEventListener(type, listener, true);
  return () => ["keydown", "click"].forEach((type) => removeEventListener(type, listener, true));
}

export function notePress(event: Event): void {
  if (event instanceof KeyboardEvent) lastPress = event.key;
  else if ((event as MouseEvent).detail > 0) lastPress = POINTER;
}

/** For a step that is taken outside the page, such as picking a file. What follows it was opened by no press. */
export function forgetPress(): void {
  lastPress = undefined;
}

/**
 * Keeps the press that opened a question from answering it: a double tap or click, a key pressed twice, a held key.
 * That press is dropped until it has rested for `REPEAT_MS`. Any other is meant, and works at once.
 */
export function useQuestionGuard(screen: RefObject<HTMLElement | null>, isQuestion: boolean): void {
  useLayoutEffect(() => {
    const opener = lastPress;
    if (!isQuestion || !opener || LEAVING_KEYS.includes(opener)) return;
    const page = screen.current!;
    const stopListening = onEachPress((event) => {
      // Many layouts need Shift or AltGr for each "#".
      if (/^(Shift|Alt|Control)/.test(lastPress!)) return;
      if (lastPress !== opener) return release();
      event.stopImmediatePropagation();
      event.preventDefault();
      clearTimeout(timer);
      timer = setTimeout(release, REPEAT_MS);
    });
    const release = (): void => {
      clearTimeout(timer);
      stopListening();
      page.removeEventListener("input", release);
      page.removeAttribute("aria-disabled");
    };
    let timer = setTimeout(release, REPEAT_MS);
    // A phone's own keyboard types with no key events.
    page.addEventListener("input", release);
    if (opener === POINTER) page.setAttribute("aria-disabled", "true");
    return release;
  }, [isQuestion]);
}
