import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { botRun } from "../../scripts/bot-run.ts";
import { Gone, routeAt } from "../../src/app/route.ts";
import { RecordError } from "../../src/core/engine/record.ts";
import { ownData } from "../../src/modes/hunt/own-data.ts";
import { linkTo, listFromLink } from "../../src/modes/hunt/sharing/link.ts";
import { childOf } from "../../src/modes/hunt/stored/profiles.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { EXPORT_FORMAT, readFile } from "../../src/storage/export-format.ts";
import { checkFinishedRun } from "../../src/storage/schemas.ts";
import { importEverything } from "../../src/storage/importing.ts";
import { checkReplays } from "../../src/storage/summaries.ts";
import { selectionsOf, workbookOf, zipOf } from "../modes/hunt/lists/files.ts";
import { Device } from "../support/device.ts";
import { damagedBytes, damagedJson, damagedText, holds, readsOrRefuses, UNPRINTABLE, withValueAt } from "./damage.ts";

async function importText(text) {
  const file = readFile(text);
  if (file.format !== EXPORT_FORMAT) return checkReplays(checkFinishedRun(file).record, true);
  const device = new Device({});
  return importEverything(device.store(await device.open()), file, { hunt: ownData });
}

/** Release 1's export, with short runs and every part that has been added since. */
async function soundExport() {
  const { hunt, ...older } = JSON.parse(readFileSync("tests/fixtures/release-1/export.json", "utf8"));
  const runOf = async (retire) =>
    (await botRun({ run: String(retire), until: ({ tick }) => tick >= 100, retire })).request;
  const [{ player, runId, record }, unfinished] = [await runOf(true), await runOf(false)];
  const ghost = { name: "Bo", score: 0, record, challenge: runId };
  const run = { runId, finishedAt: 1, localDay: "2026-01-01", record, ghost, isWaiting: true };
  const round = {
    id: "r",
    day: run.localDay,
    word: "cat",
    picked: "cot",
    result: "wrong",
    points: 0,
    atMs: 1,
    patrol: 0,
    place: 0,
  };
  const rounds = [{ ...round, floorsAtZero: true, isHelped: false }];
  const subjects = hunt.profiles.map(({ id }) => id);
  const decisions = ["reset", "merge"].map((kind) => ({
    id: kind,
    kind,
    subjects,
    atMs: 1,
    isUndone: false,
    changedAtMs: 1,
  }));
  return {
    ...older,
    runs: [
      run,
      { ...run, runId: player.id, delivery: { state: "refused", reason: "Too low." } },
      { ...run, runId: player.secret, endingOf: runId, delivery: { state: "sent", answer: { score: 0, note: "" } } },
    ],
    unfinished: [{ runId: unfinished.runId, slot: "campaign", record: unfinished.record, ghost }],
    identity: { player, claims: { [runId]: { player }, [unfinished.runId]: { player, ticket: "t" } } },
    hunt: { ...hunt, version: 3, children: [{ ...childOf(hunt.profiles[0]), rounds }], decisions },
  };
}

test("any export or replay is imported or refused in words", async () => {
  const sound = await soundExport();
  expect(await importText(JSON.stringify(sound))).toMatchObject({ added: 2, alreadyHere: 1, unfinishedRankable: 1 });
  const replay = { ...sound.runs[0], format: "t9-wizard-replay", version: 1 };
  const texts = [sound, sound, replay].map((file) => damagedJson(file).map((each) => JSON.stringify(each) ?? ""));
  const finds = ["hunt.version", "runs.0.ghost.name", "runs.1.delivery.reason"].map((path) =>
    JSON.stringify(withValueAt(sound, path.split("."), UNPRINTABLE)),
  );
  const check = (text) => readsOrRefuses(() => importText(text), RecordError, Refusal, Error);
  await holds(fc.oneof(...texts, damagedText(JSON.stringify(replay))), check, 200, finds);
});

test("any file is read as a word list or refused in words", () => {
  const csv = 'No,Word,Meaning\r\n1,café,"a ""small"" place"\r\n2,кот,a pet\r\n\r\nWeek 2:\n- dog (noun); fish\tbird';
  const workbook = workbookOf({
    One: [
      ["Word", "Level"],
      ["cat", 1],
    ],
    Two: [["dog", true]],
  });
  const parts = Object.fromEntries(
    Object.entries(unzipSync(workbook)).map(([name, bytes]) => [name, strFromU8(bytes)]),
  );
  const files = fc.oneof(
    fc.uint8Array(),
    fc.string({ unit: "binary" }),
    damagedText(csv),
    ...[Buffer.from(csv), Buffer.from(`\ufeff${csv}`, "utf16le"), workbook].map(damagedBytes),
    fc.oneof(
      ...Object.keys(parts).map((name) => damagedText(parts[name]).map((xml) => zipOf({ ...parts, [name]: xml }))),
    ),
  );
  const read = async (content) => (await selectionsOf(content)).map(({ words }) => words);
  return holds(files, (content) => readsOrRefuses(() => read(content), Error), 200);
});

test("any link gives a word list or is refused in words", () => {
  const address = linkTo({ name: "Pets & co", words: ["cat", "élan", "Mr. *"] }, "").slice("#/".length);
  const check = (text) => readsOrRefuses(() => listFromLink(routeAt(text)), Gone);
  return holds(fc.oneof(damagedText(address), fc.string({ unit: "binary" })), check, 300, ["hunt/words?\nof=cat"]);
});
