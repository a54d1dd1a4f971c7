import { readFileSync } from "node:fs";
import { reportRun } from "../src/core/campaign/statistics/report.ts";
import { unpackRecord } from "../src/core/engine/codec.ts";
import type { RunRecord } from "../src/core/engine/record.ts";
import { loadT9Rules } from "../src/core/modes.ts";
import { reportWardRun, type WardStats } from "../src/core/ward/report.ts";
import { unpackSetup } from "../src/core/ward/setup.ts";
import { SHIPPED_STORIES } from "../src/core/ward/stories/index.ts";
import { wordsToType } from "../src/core/ward/story.ts";
import { checkReplays } from "../src/storage/summaries.ts";
import { decodeFile, EXPORT_FORMAT, parseJson, readFile } from "../src/storage/export-format.ts";
import { pathFromCaller, runCommand } from "./command.ts";

/** Weak keys need the text, which only a shipped story has here. */
function wardStats(record: RunRecord): WardStats {
  const { storyId, way } = unpackSetup(record.setup);
  const story = SHIPPED_STORIES.find(({ id }) => id === storyId);
  return reportWardRun(record, story && wordsToType(story, way));
}

await runCommand(async () => {
  const [path, ...rest] = process.argv.slice(2);
  if (!path || rest.length > 0)
    throw new Error("Usage: npm run -s verify -- FILE\nFILE is the body of a submit or an exported replay.");
  const text = decodeFile(readFileSync(pathFromCaller(path)));
  const file = parseJson(text);
  if ("format" in file && readFile(text).format === EXPORT_FORMAT)
    throw new Error("This is an export of everything. Export one replay from its run in History.");
  if (!("record" in file)) throw new Error('The file has no "record", so it is neither a submit nor a replay.');

  const record = unpackRecord(file.record);
  const result = await checkReplays(file.record, false);
  const stats = record.mode === "ward" ? wardStats(record) : reportRun(await loadT9Rules(record), record).stats;
  if (result.outcome === null)
    throw new Error(`The run is not finished: its record stops at tick ${result.ticks}, in wave ${result.wave}.`);
  console.log(JSON.stringify({ ...result, stats }));
});
