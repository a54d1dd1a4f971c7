import { TICK_MS } from "../core/engine/record.ts";

// Each returns what stops it.

export function everyFrame(advance: (nowMs: number) => void): () => void {
  const frame = (nowMs: number): void => {
    request = requestAnimationFrame(frame);
    advance(nowMs);
  };
  let request = requestAnimationFrame(frame);
  return () => cancelAnimationFrame(request);
}

/** A frame that draws nothing still costs a slow phone about 2 ms, so this asks for one only to show a key at once. */
export function everyTick(advance: (nowMs: number) => void, draw: () => void): () => void {
  let request = 0;
  const showKey = (): void => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(draw);
  };
  const timer = setInterval(() => advance(performance.now()), TICK_MS);
  addEventListener("keydown", showKey);
  showKey();
  return () => {
    clearInterval(timer);
    cancelAnimationFrame(request);
    removeEventListener("keydown", showKey);
  };
}
