import { existsSync, statSync, writeFileSync } from "node:fs";

const OUTPUT = "src/core/hunt/homophones.generated.ts";
const INPUTS = [
  "src/core/hunt/vocabulary.ts",
  "scripts/content/homophones.ts",
  "scripts/content/pronunciations.ts",
  "package-lock.json",
];
/** The dictionary has no apostrophes, and spelling lists are fond of these. */
const CONTRACTIONS = "it's they're you're we're who's he'll we'll I'll he'd we'd I'd we've there's let's you'll".split(
  " ",
);

/** Groups the words that a family might put on a list by their sound. It is skipped while up to date, since the dictionary is slow to load. */
export async function resolveHomophones(): Promise<void> {
  if (existsSync(OUTPUT) && INPUTS.every((input) => statSync(input).mtimeMs < statSync(OUTPUT).mtimeMs)) return;
  const [{ pronunciations }, { dictionary }, { vocabulary }] = await Promise.all([
    import("./pronunciations.ts"),
    import("./word-bank.ts"),
    import("../../src/core/hunt/vocabulary.ts"),
  ]);
  const bySound = new Map<string, Set<string>>();
  for (const word of [...dictionary([10, 20, 35, 40, 50]), ...vocabulary().keys(), ...CONTRACTIONS]) {
    for (const sound of pronunciations(word.replace("-", "")))
      bySound.set(sound, (bySound.get(sound) ?? new Set()).add(word.toLowerCase()));
  }
  const groups = new Set(
    [...bySound.values()].filter(({ size }) => size > 1).map((group) => [...group].sort().join("/")),
  );
  writeFileSync(OUTPUT, `export const HOMOPHONES: string = ${JSON.stringify([...groups].sort().join(" "))};\n`);
}
