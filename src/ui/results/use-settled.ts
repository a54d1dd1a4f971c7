import { useLayoutEffect } from "preact/hooks";
import { readKey } from "../../platform/keys.ts";
import { useRemembered } from "../shell/shell.ts";

const QUIET_MS = 600;
const LONGEST_MS = 3000;

/** Swallows input until the player has stopped typing, so that the end of a run cannot dismiss its own result. */
export function useSettled(): void {
  const [shownAtMs] = useRemembered("shownAt", performance.now());
  useLayoutEffect(() => {
    let untilMs = shownAtMs + QUIET_MS;
    const guard = (event: Event): void => {
      const nowMs = performance.now();
      const press = event instanceof KeyboardEvent ? readKey(event, false) : undefined;
      if (nowMs >= untilMs || press === null) return;
      event.stopImmediatePropagation();
      event.preventDefault();
      const isTyping = press
        ? press.letter !== null || (press.digit ?? 0) > 1
        : !(event.target as Element).closest(".primary");
      if (isTyping) untilMs = Math.min(shownAtMs + LONGEST_MS, nowMs + QUIET_MS);
    };
    for (const type of ["keydown", "click"]) addEventListener(type, guard, true);
    return () => ["keydown", "click"].forEach((type) => removeEventListener(type, guard, true));
  }, []);
}
