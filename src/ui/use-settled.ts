import { useLayoutEffect } from "preact/hooks";
import { readKey } from "../platform/keys.ts";
import { usePlace } from "./context.ts";
import { onEachPress } from "./use-question-guard.ts";

const QUIET_MS = 600;
const LONGEST_MS = 3000;

/**
 * Swallows input until the player has stopped typing, so that the end of a run cannot dismiss its own result.
 * The page is `aria-busy` for that long. `isEachTime` is for a place where one run follows another.
 */
export function useSettled(isEachTime = false): void {
  const { memory, isRestored } = usePlace();
  useLayoutEffect(() => {
    if (!isEachTime && (isRestored || memory.has("isSettled"))) return;
    const guard = (event: Event): void => {
      const press = event instanceof KeyboardEvent ? readKey(event, false) : undefined;
      if (press === null) return;
      event.stopImmediatePropagation();
      event.preventDefault();
      const isTyping = press
        ? ["text", "space", "back"].includes(press.name) || (press.digit ?? 0) > 1
        : !(event.target as Element).closest(".primary");
      if (!isTyping) return;
      clearTimeout(quiet);
      quiet = setTimeout(settle, QUIET_MS);
    };
    const settle = (): void => {
      memory.set("isSettled", true);
      for (const timer of [quiet, longest]) clearTimeout(timer);
      stopListening();
      document.body.removeAttribute("aria-busy");
    };
    let quiet = setTimeout(settle, QUIET_MS);
    const longest = setTimeout(settle, LONGEST_MS);
    const stopListening = onEachPress(guard);
    document.body.setAttribute("aria-busy", "true");
    return settle;
  }, []);
}
