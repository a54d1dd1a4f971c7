import { defineConfig } from "vitest/config";
import { buildSettings } from "./build-settings.config.ts";

export default defineConfig({
  define: buildSettings(),
  oxc: { jsx: { importSource: "preact" } },
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    globalSetup: "tests/support/global-setup.ts",
    // Generous, so that a busy machine fails nothing: no test here measures speed.
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // Browser tests spend much of their time waiting.
    maxWorkers: 3,
  },
});
