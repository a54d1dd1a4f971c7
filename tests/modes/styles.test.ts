import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** The two folders that other modes build on. */
const SHARED = ["modes/t9", "modes/text"];
const FILES = readdirSync("src", { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll("\\", "/"));
const folderOf = (path) => path.split("/").slice(0, 2).join("/");
const found = (path, pattern) => [...readFileSync(`src/${path}`, "utf8").matchAll(pattern)].map(([, text]) => text);

// A style sheet stays on the page once its mode has been opened, or fetched ahead.
test("a class that a mode styles by its name alone is on nobody else's elements", () => {
  const users = FILES.filter((path) => path.endsWith(".tsx")).flatMap((path) =>
    found(path, /(?:class|kind)=\{?["`]([^"`$]*)/g).flatMap((names) =>
      names.split(" ").map((name) => ({ name, path })),
    ),
  );
  const sheets = FILES.filter((path) => /^modes\/.*\.css$/.test(path) && !SHARED.includes(folderOf(path)));
  const clashes = sheets.flatMap((sheet) =>
    found(sheet, /^\s*\.([\w-]+)(?: \{|,)$/gm).flatMap((styled) =>
      users
        .filter(({ name, path }) => name === styled && folderOf(path) !== folderOf(sheet))
        .map(({ path }) => `.${styled} of ${sheet} is used in ${path}`),
    ),
  );
  expect(sheets.length).toBeGreaterThan(5);
  expect(clashes).toEqual([]);
});
