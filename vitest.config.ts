import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { buildSettings } from "./build-settings.config.ts";

const CAMERA_TEST = "tests/modes/ward/camera.test.ts";

/** These replace globals, so each has a process to itself. The rest share theirs, and load the server only once. */
const ISOLATED = [
  "tests/{ui,platform,protocol}/*.test.*",
  "tests/{app/run-controller,sync/api,core/next-season}.test.ts",
];

/** These take minutes, so they start first and the rest fill in around them. */
const SLOWEST = /hard-kill|toy|routes|package\.test|journey|kaios|saves/;

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort(
      (a, b) => Number(SLOWEST.test(b.moduleId)) - Number(SLOWEST.test(a.moduleId)),
    );
  }
}

export default defineConfig({
  define: buildSettings(),
  oxc: { jsx: { importSource: "preact" } },
  test: {
    projects: [
      {
        extends: true,
        test: { name: "main", include: ["tests/**/*.test.ts"], exclude: [CAMERA_TEST, ...ISOLATED], isolate: false },
      },
      { extends: true, test: { name: "isolated", include: ISOLATED } },
      // Face tracking needs the machine to itself, or it drops the frames that hold a blink.
      { extends: true, test: { name: "camera", include: [CAMERA_TEST], sequence: { groupOrder: 1 } } },
    ],
    sequence: { sequencer: SlowestFirst },
    setupFiles: "tests/support/setup.ts",
    globalSetup: "tests/support/global-setup.ts",
    // Generous, so that a busy machine fails nothing: no test here measures speed.
    testTimeout: 240_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000 } },
    // Browser tests spend much of their time waiting.
    maxWorkers: 4,
  },
});
