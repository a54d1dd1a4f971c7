import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { PackedLanguage } from "../../src/core/languages/pack.ts";
import { writeGenerated } from "./generated.ts";
import { packWords } from "./packed-words.ts";

export const LANGUAGES_FOLDER = fileURLToPath(new URL("../../src/core/languages", import.meta.url));
const SHORTEST_WORD = 2;
const LONGEST_WORD = 12;

/** The format of `language.json`, which docs/content.md describes. */
export interface LanguageFile extends Pick<
  PackedLanguage,
  "keys" | "captions" | "spells" | "cards" | "speeches" | "tutorial"
> {
  name: string;
  silent?: string;
  rude: string[];
  harmless: string[];
}

export interface LanguageFolder extends LanguageFile {
  code: string;
  words: string[];
  incantations: string[];
}

export function readLanguages(root = LANGUAGES_FOLDER): LanguageFolder[] {
  const codes = readdirSync(root).filter((name) => existsSync(join(root, name, "language.json")));
  return codes.sort().map((code) => {
    const read = (file: string): string => readFileSync(join(root, code, file), "utf8").normalize("NFC");
    return {
      ...(JSON.parse(read("language.json")) as LanguageFile),
      code,
      words: read("words.txt").match(/\S+/g) ?? [],
      incantations: read("incantations.txt").match(/^[^#\r\n].*/gm) ?? [],
    };
  });
}

/** All that a player of the language can be asked to type. */
export function typedTexts({ words, incantations, spells, cards, speeches, tutorial }: LanguageFolder): string[] {
  const sentences = [...incantations, ...Object.values(speeches).flat()];
  const names = [...Object.values(spells), ...Object.values(cards)];
  return [...words, ...sentences, ...names, ...tutorial.flatMap((step) => step.split("+"))];
}

/** Throws if the game could not deal or type something. */
export function packLanguage(folder: LanguageFolder): PackedLanguage {
  const { code, keys, captions, silent = "", incantations, spells, cards, speeches, tutorial } = folder;
  const fault = (what: string): Error => new Error(`The language "${code}" ${what}.`);
  if (!/^[a-z]{2}$/.test(code)) throw fault("needs a folder named with two letters");
  const letters = Array.from(keys.join(""));
  if (keys.length !== 8 || new Set(letters).size < letters.length) throw fault("needs 8 keys, with each letter on one");
  for (const text of typedTexts(folder)) {
    const stray = Array.from(text).find((each) => !letters.includes(each) && !` ${silent}`.includes(each));
    if (stray) throw fault(`has no key for "${stray}" in "${text}"`);
  }

  const byKeys = Array.from({ length: LONGEST_WORD - SHORTEST_WORD + 1 }, (): string[] => []);
  for (const word of new Set(folder.words)) {
    const line = byKeys[Array.from(word).filter((each) => letters.includes(each)).length - SHORTEST_WORD];
    if (!line) throw fault(`has "${word}", which is not of ${SHORTEST_WORD} to ${LONGEST_WORD} keys`);
    line.push(word);
  }
  const empty = byKeys.findIndex((line) => line.length === 0);
  if (empty >= 0) throw fault(`has no word of ${empty + SHORTEST_WORD} keys`);
  const alphabet = letters.sort(new Intl.Collator(code).compare).join("");
  const words = byKeys.map(packWords);
  return { code, alphabet, keys, captions, silent, words, incantations, spells, cards, speeches, tutorial };
}

function rudeWords({ code, rude, harmless }: LanguageFolder): string[] {
  const listed = (createRequire(import.meta.url)("naughty-words") as Record<string, string[] | undefined>)[code] ?? [];
  return [...listed, ...rude].map((word) => word.trim().toLowerCase()).filter((word) => !harmless.includes(word));
}

/** A language without a `common.txt` has its shortest words as its commonest. */
function commonWords(code: string): string {
  const ranked = join(LANGUAGES_FOLDER, code === "en" ? "../text" : code, "common.txt");
  const file = existsSync(ranked) ? ranked : join(LANGUAGES_FOLDER, code, "words.txt");
  return readFileSync(file, "utf8").normalize("NFC").match(/\S+/g)!.join(" ");
}

/** Turns each language's folder into a module, and lists them for the game and the name filter. */
export function resolveLanguages(): void {
  const folders = readLanguages();
  const write = (file: string, source: string): void => writeGenerated(join(LANGUAGES_FOLDER, file), `${source};\n`);
  for (const folder of folders)
    write(
      `${folder.code}/words-${folder.code}.generated.ts`,
      `import { unpackLanguage } from "../pack.ts";\n\nexport const pack = unpackLanguage(${JSON.stringify(packLanguage(folder))})`,
    );
  const names = Object.fromEntries([["en", "English"], ...folders.map(({ code, name }) => [code, name] as const)]);
  write("names.generated.ts", `export const LANGUAGE_NAMES = ${JSON.stringify(names)}`);
  const loaders = folders.map(({ code }) => `${code}: () => import("./${code}/words-${code}.generated.ts")`);
  write("packs.generated.ts", `export const PACKS = { ${loaders.join(", ")} }`);
  const commonLoaders = Object.keys(names).map((code) => {
    const file = `${code === "en" ? "" : `${code}/`}common-${code}.generated.ts`;
    write(file, `export const text: string = ${JSON.stringify(commonWords(code))}`);
    return `${code}: () => import("./${file}")`;
  });
  write("common.generated.ts", `export const COMMON_WORDS = { ${commonLoaders.join(", ")} }`);
  write("rude.generated.ts", `export const RUDE_WORDS: string[] = ${JSON.stringify(folders.flatMap(rudeWords))}`);
}
