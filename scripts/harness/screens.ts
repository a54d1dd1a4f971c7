import type { BrowserContextOptions } from "playwright-core";

export const SCREENS = {
  keypad: { viewport: { width: 240, height: 294 } },
  landscape: { viewport: { width: 320, height: 240 } },
  touch: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
} satisfies Record<string, BrowserContextOptions>;
