import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CURRENT_SEASON, loadSeason } from "../src/core/campaign/seasons/index.ts";
import { pathFromCaller, runCommand } from "./command.ts";
import { packagedBook, readBooks } from "./content/books.ts";
import { resolveContent, SEASONS_FOLDER, sentencePositions, wordsText } from "./content/season-files.ts";

await runCommand(async () => {
  const { values } = parseArgs({ options: { books: { type: "string" }, "dry-run": { type: "boolean" } } });
  const booksFolder = values.books && pathFromCaller(values.books);
  const { worlds } = await loadSeason(CURRENT_SEASON);
  const positions = sentencePositions(
    booksFolder ? readBooks(booksFolder) : [packagedBook()],
    worlds.map(({ sentenceKeys }) => sentenceKeys),
  );
  console.log(
    `Sentences for each world: ${positions.worlds.map(({ length }) => length).join(", ")}, from ${positions.books.map(({ title }) => title).join("; ")}.`,
  );
  if (values["dry-run"]) return;

  // Before any file is written, since it may fail to install.
  const words = wordsText();
  const next = CURRENT_SEASON + 1;
  const folder = join(SEASONS_FOLDER, String(next));
  mkdirSync(folder);
  for (const file of ["index.ts", "tuning.ts", "words.ts"])
    copyFileSync(join(SEASONS_FOLDER, String(CURRENT_SEASON), file), join(folder, file));
  writeFileSync(join(folder, "words.txt"), words);
  writeFileSync(join(folder, "sentences.json"), `${JSON.stringify(positions)}\n`);
  const registry = join(SEASONS_FOLDER, "index.ts");
  writeFileSync(
    registry,
    readFileSync(registry, "utf8").replace(/^\];$/m, `  () => import("./${next}/index.ts"),\n];`),
  );
  resolveContent(next, booksFolder);
  console.log(`Season ${next} is in ${folder}. Tune it and read its sentences, then seal it with "npm run seal".`);
});
