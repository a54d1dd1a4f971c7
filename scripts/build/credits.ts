import { readFileSync } from "node:fs";
import type { Rolldown } from "vite";
import type { Credits } from "../../src/screens/settings/credits-file.ts";

/** The value of Vite's `build.license` that lists a bundle's libraries as JSON. */
export const LIBRARY_LIST = { fileName: "libraries.json" };

export interface Library {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

/** The libraries in a build that was given `LIBRARY_LIST`. */
export function librariesIn(built: unknown): Library[] {
  const list = (built as Rolldown.RolldownOutput).output.find(({ fileName }) => fileName === LIBRARY_LIST.fileName);
  return JSON.parse(String((list as Rolldown.OutputAsset).source)) as Library[];
}

/** For code that is added after Vite has bundled. */
export function installedLibrary(name: string): Library {
  const read = (file: string): string => readFileSync(`node_modules/${name}/${file}`, "utf8");
  const { version, license } = JSON.parse(read("package.json")) as { version: string; license: string };
  return { name, version, identifier: license, text: read("LICENSE") };
}

function plainText(markdown: string): string {
  return markdown
    .replace(/^```.*\n?/gm, "")
    .replace(/\[([^\]]+)\]\((http[^)]+)\)/g, "$1 ($2)")
    .replace(/\b_([^_]+)_\b/g, "$1")
    .trim();
}

/** What the Credits screen shows, as JSON: NOTICE.md's table and sections, and each library once. */
export function creditsJson(libraries: Library[]): string {
  const [head, ...sections] = readFileSync("NOTICE.md", "utf8").split(/^## /m);
  const rows = head!.match(/^\|.*/gm)!.slice(2);
  const unique = new Map(libraries.map((library) => [`${library.name} ${library.version}`, library]));
  const credits: Credits = {
    sources: rows.map((row) => {
      const [, what, from, terms] = row.split("|").map(plainText);
      return { what: what!, from: from!, terms: terms! };
    }),
    notices: sections.map((section) => {
      const [name, ...lines] = section.split("\n");
      return { name: name!, text: plainText(lines.join("\n")) };
    }),
    libraries: [...unique]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([name, { identifier, text }]) => ({ name, terms: identifier, text: text ?? identifier ?? "" })),
  };
  return JSON.stringify(credits);
}
