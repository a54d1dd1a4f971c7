import { useEffect, useLayoutEffect } from "preact/hooks";
import { holdWakeLock } from "../../platform/wake-lock.ts";
import { useShell } from "../shell/shell.ts";

/** For the component that is mounted while any mode is in play: keeps the screen on, and pauses when the page hides or goes back. */
export function usePlaying(pause: () => void): void {
  useShell().nav.onBack = pause;
  useEffect(holdWakeLock, []);
  useLayoutEffect(() => {
    const pauseIfHidden = (): void => void (document.hidden && pause());
    document.addEventListener("visibilitychange", pauseIfHidden);
    return () => document.removeEventListener("visibilitychange", pauseIfHidden);
  }, []);
}
