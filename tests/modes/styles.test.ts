import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

// A mode's sheet stays in the page once it has loaded, and would restyle the next mode's screens.
test("no two modes' style sheets have a rule that starts from the same class", () => {
  const modesByClass = {};
  for (const file of readdirSync("src/modes", { recursive: true }).filter((name) => name.endsWith(".css")))
    for (const [, name] of readFileSync(`src/modes/${file}`, "utf8").matchAll(/^ *\.([\w-]+)(?: [a-z]+)?(?:,| \{)$/gm))
      (modesByClass[name] ??= new Set()).add(file.split("/")[0]);
  expect(modesByClass.narration).toEqual(new Set(["quest"]));
  expect(Object.keys(modesByClass).filter((name) => modesByClass[name].size > 1)).toEqual([]);
});
