import { join } from "node:path";
import { Linter } from "eslint";
import { expect, test } from "vitest";
import { rules } from "../../scripts/lint-rules.js";

function faults(file, code) {
  const config = {
    files: ["**/*.ts"],
    plugins: { ours: { rules } },
    rules: { "ours/ask-the-mode": 2, "ours/no-silent-failure": 2 },
  };
  return new Linter().verify(code, config, join(process.cwd(), file)).map(({ ruleId }) => ruleId);
}

test.each([
  ["src/screens/a.ts", 'mode === "ward"', true],
  ["src/modes/t9/a.ts", 'const special = "daily"', true],
  ["server/a.ts", 'switch (mode) { case "daily": }', true],
  ["src/modes/daily/a.ts", '["ward"].includes(mode)', true],
  ["scripts/a.ts", 'mode !== "hunt"', true],
  ["src/storage/a.ts", "summary.storyId", true],
  ["server/a.ts", "facts.spells", true],
  ["src/storage/a.ts", "settings.sendCameraRuns", true],
  ["src/screens/a.ts", 't("Show Night Ward")', true],
  ["src/screens/a.ts", "`${count} curses`", true],
  ["src/screens/a.ts", "history.forward(request, reward, spellcheck)", false],
  ["server/a.ts", 'import "./stories/stored.ts"', true],
  ["src/sync/a.ts", "/[/]camera[/]/.test(path)", true],
  ["server/stories/a.ts", "summary.storyId", false],
  ["src/modes/quest/a.ts", "state.spells", false],
  ["src/modes/ward/a.ts", 'mode === "ward"', false],
  ["src/modes/practice/a.ts", 'go({ mode: "tutorial" })', false],
])("in %s, %s is refused: %s", (file, code, isRefused) => {
  expect(faults(file, code)).toEqual(isRefused ? ["ours/ask-the-mode"] : []);
});

test.each([
  ["read().catch(() => [])", true],
  ["try { read(); } catch { value = null; }", true],
  ['read().catch(logged("read"))', false],
  ['try { read(); } catch { throw new Error("Damaged."); }', false],
])("%s swallows a failure: %s", (code, isRefused) => {
  expect(faults("src/a.ts", code)).toEqual(isRefused ? ["ours/no-silent-failure"] : []);
});
