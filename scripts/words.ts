import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { MAX_LIST_BYTES, openFile } from "../src/ui/lists/open-file.ts";
import { MAX_LIST_WORDS, NO_WORDS, REASONS, Selection } from "../src/ui/lists/pieces.ts";
import { readingsOf } from "../src/ui/lists/readings.ts";
import { numberOption, pathFromCaller, runCommand } from "./command.ts";

/** A file's control characters must not reach the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, "\ufffd");

function leftOutLines(selection: Selection): string[] {
  const marks = selection.pieces.filter(({ reason }) => reason === "mark").map(({ text }) => text);
  const lines = selection.pieces.flatMap(({ text, reason, group }, index) => {
    if (selection.isRepeat(index)) return `Left out: ${text}  [Repeat]`;
    return reason === null || reason === "mark" ? [] : `Left out: ${text}  [${group}]`;
  });
  return marks.length > 0 ? [...lines, `Left out: ${marks.join(" ")}  [${REASONS.mark}]`] : lines;
}

await runCommand(async () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { column: { type: "string" } } });
  if (positionals.length !== 1) throw new Error("Usage: npm run -s words -- FILE [--column N]");
  const bytes = await buffer(createReadStream(pathFromCaller(positionals[0]!), { end: MAX_LIST_BYTES }));
  const readings = readingsOf(await openFile(bytes));
  if (readings.length > 1 && values.column === undefined) {
    const choices = readings.map(({ name, sample }, index) =>
      printable(`  --column ${index + 1}  ${name}: ${sample.slice(0, 3).join(", ")}`),
    );
    throw new Error(`${readings[0]!.question} Add one of:\n${choices.join("\n")}`);
  }
  const chosen = readings[Math.floor(numberOption("column", values.column ?? "1", 1, readings.length)) - 1]!;
  const selection = new Selection(chosen.pieces());
  const leftOut = leftOutLines(selection);
  if (leftOut.length > 0) console.error(leftOut.map(printable).join("\n"));
  const { words } = selection;
  if (words.length === 0) throw new Error(NO_WORDS);
  if (words.length > MAX_LIST_WORDS)
    throw new Error(`The list has ${words.length} words, and a list may have ${MAX_LIST_WORDS}. Split it in parts.`);
  console.log(words.join("\n"));
});
