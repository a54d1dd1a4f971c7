import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { buildSettings } from "./build-settings.config.ts";
import { isVoiceInstalled } from "./server/voice/kokoro.ts";
import { appScript } from "./tests/support/jsdom/app-script.ts";

// For every process that the tests start. A larger nursery spares most of the collecting in builds and replays.
const SHORT_LIVED = new URL("tests/support/short-lived.js", import.meta.url);
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --max-semi-space-size=64 --import=${SHORT_LIVED.href}`;

const FILES = readdirSync("tests", { recursive: true, encoding: "utf8" })
  .filter((file) => /\.test\.tsx?$/.test(file))
  .map((file) => `tests/${file.replaceAll("\\", "/")}`)
  // The voice is an opt-in of over 400 MB.
  .filter((file) => !file.endsWith("/voice-model.test.ts") || isVoiceInstalled(".cache/voice"));

const uses = (file: string, pattern: RegExp): boolean => pattern.test(readFileSync(file, "utf8"));

/** The only files that open a browser in `npm test`. */
const JOURNEYS = /e2e\/journey\./;
/** What starts a browser, another process, or something that a bare clone lacks. */
const HEAVY_PARTS = /\buseApp\(|\bspawnServer\(|harness\/browser\.ts|support\/(needs|checkout)\.ts/;
/** Crowds of simulated players, and the voice's model. */
const COSTLY = /\/(inhuman|shared-address|voice-model)\./;
/** These replace globals, so each has a process to itself. The rest share theirs, and load the server only once. */
const ISOLATED = /tests\/(ui|platform|protocol)\/|(app\/run-controller|sync\/api|core\/next-season)\./;
/** These start first, and the rest fill in around them. */
const SLOWEST = /hard-kill|toy|routes|package\.test|journey|kaios|accessibility|translations|people-model/;

const isOnEachDatabase = (file: string): boolean => uses(file, /\bonEachDatabase\(/);

function projectOf(file: string): string {
  if (file.endsWith("/ward/camera.test.ts")) return "heavy-camera";
  if (JOURNEYS.test(file) || isOnEachDatabase(file)) return "quick";
  if (COSTLY.test(file) || uses(file, HEAVY_PARTS)) return "heavy";
  return ISOLATED.test(file) ? "quick-isolated" : "quick";
}

function project(name: string, options: TestProjectInlineConfiguration["test"]): TestProjectInlineConfiguration {
  const include = FILES.filter((file) => projectOf(file) === name);
  const env = { T9_DATABASE: name.startsWith("heavy") ? "Postgres" : "PGlite" };
  return { extends: true, test: { name, include, env, ...options } };
}

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort(
      (a, b) => Number(SLOWEST.test(b.moduleId)) - Number(SLOWEST.test(a.moduleId)),
    );
  }
}

export default defineConfig({
  define: buildSettings(),
  plugins: [appScript],
  oxc: { jsx: { importSource: "preact" } },
  test: {
    // `npm test` runs the quick ones, and `npm run test:heavy` the rest.
    projects: [
      project("quick", { isolate: false }),
      project("quick-isolated", {}),
      project("heavy", { isolate: false }),
      project("heavy-postgres", { include: FILES.filter(isOnEachDatabase), isolate: false }),
      // Face tracking needs the machine to itself, or it drops the frames that hold a blink.
      project("heavy-camera", { sequence: { groupOrder: 1 } }),
    ],
    sequence: { sequencer: SlowestFirst },
    setupFiles: "tests/support/setup.ts",
    globalSetup: "tests/support/global-setup.ts",
    // Generous, so that a busy machine fails nothing: no test here measures speed.
    testTimeout: 240_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000 } },
    // Tests spend much of their time waiting for a browser or a database.
    maxWorkers: 4,
  },
});
