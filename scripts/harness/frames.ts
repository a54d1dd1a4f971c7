import type { BrowserContext, Page } from "playwright-core";
import { TICK_MS } from "../../src/core/engine/record.ts";

// Frames still come, but their time stands still until `advanceFrames` moves it. A loop's come seldom, to spare the CPU.
// A timer that comes once a tick is a game's clock too, so it runs with the frames and reads their time.
export const HOLD_FRAMES = `(() => {
  const request = requestAnimationFrame.bind(window);
  const waiting = new Map();
  const later = setTimeout.bind(window);
  let [nowMs, lastId, isInFrame] = [0, 0, false];
  const fire = (id) => {
    const callback = waiting.get(id);
    waiting.delete(id);
    isInFrame = true;
    try { if (callback) callback(nowMs); } finally { isInFrame = false; }
  };
  window.requestAnimationFrame = (callback) => {
    const id = ++lastId;
    waiting.set(id, callback);
    const ask = () => waiting.has(id) && request(() => fire(id));
    if (isInFrame) later(ask, 250);
    else ask();
    return id;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  const [repeat, stop, realNow] = [setInterval.bind(window), clearInterval.bind(window), performance.now.bind(performance)];
  let isInTimer = false;
  performance.now = () => (isInTimer ? nowMs : realNow());
  window.setInterval = (callback, ms) => {
    if (ms !== ${TICK_MS}) return repeat(callback, ms);
    const id = -++lastId;
    waiting.set(id, function tick() {
      waiting.set(id, tick);
      isInTimer = true;
      try { callback(); } finally { isInTimer = false; }
    });
    return id;
  };
  window.clearInterval = (id) => (id < 0 ? waiting.delete(id) : stop(id));
  window.advanceFrames = async (ms, frameMs) => {
    const endMs = nowMs + ms;
    for (;;) {
      [...waiting.keys()].forEach(fire);
      await null;
      if (nowMs >= endMs) return;
      nowMs = Math.min(endMs, nowMs + frameMs);
    }
  };
})()`;

/** Puts game time in the caller's hands, on pages opened from now on. */
export async function holdFrames(target: Page | BrowserContext): Promise<void> {
  await target.addInitScript(HOLD_FRAMES);
}

export async function advance(page: Page, ms: number, frameMs = 99): Promise<void> {
  await page.evaluate(`advanceFrames(${ms}, ${frameMs})`);
}
