import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { readBook, readBooks } from "../../scripts/content/books.ts";
import { foldSentence, pickSentences } from "../../scripts/content/sentence-picker.ts";
import { scratchFolder, spawnServer } from "../../scripts/harness/server-process.ts";
import { CURRENT_SEASON } from "../../src/core/campaign/seasons/index.ts";
import { tuning } from "../../src/core/campaign/seasons/1/tuning.ts";
import { copyOfProject, run } from "../support/checkout.ts";
import { haveFolder } from "../support/needs.ts";
import { runScoring } from "../support/runs.ts";
import { anyDatabase, clientOf } from "../support/servers.ts";

const npmRun = (cwd, script, ...args) => run(cwd, "npm", "run", "-s", script, "--", ...args);

test("the bot writes the same run for the same arguments, and verify prints its line with statistics", async () => {
  const files = ["a", "b"].map((name) => join(scratchFolder(), name));
  const [line] = await Promise.all(
    files.map((file) =>
      npmRun(".", "bot", ..."--mode campaign --kps 3 --errors 0.03 --player 7 --out".split(" "), file),
    ),
  );
  expect(Object.keys(JSON.parse(line))).toEqual(["outcome", "score", "wave", "ticks", "keys"]);
  expect(readFileSync(files[0])).toEqual(readFileSync(files[1]));
  expect(JSON.parse(await npmRun(".", "verify", files[0]))).toEqual({
    ...JSON.parse(line),
    stats: expect.objectContaining({ totalKeypresses: JSON.parse(line).keys }),
  });

  writeFileSync(files[1], readFileSync(files[0]).subarray(0, 500));
  await expect(npmRun(".", "verify", files[1])).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("cut off"),
  });
  await expect(npmRun(".", "bot", "--kps", "fast")).rejects.toMatchObject({
    stderr: expect.stringContaining("--kps must be a number"),
  });
});

test("--runs prints a line for each player in turn, and Quest's flags change the run or say what is wrong", async () => {
  const bot = (args) => run(".", process.execPath, "--import", "tsx", "scripts/bot.ts", ...args.split(" "));
  const [several, last, refusals] = await Promise.all([
    bot("--mode quest --draft none --curse 2 --language en --player 7 --runs 3"),
    bot("--mode quest --draft none --curse 2 --player 9"),
    Promise.all(["--mode quest --curse 11", "--draft good"].map((args) => bot(args).catch(({ stderr }) => stderr))),
  ]);
  const lines = several.trim().split("\n");
  expect([new Set(lines).size, lines[2]]).toEqual([3, last.trim()]);
  for (const line of lines) expect(JSON.parse(line).outcome).toBe("gameover");
  expect(refusals).toEqual([
    expect.stringContaining("--curse must be one of 0, 1"),
    "--mode campaign takes no --draft.\n",
  ]);
});

test("one command cuts the next season; old runs still verify, each on its own board", async () => {
  const folder = await copyOfProject();
  const next = CURRENT_SEASON + 1;
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  const tsx = (script, ...args) => run(folder, process.execPath, "--import", "tsx", script, ...args);
  await tsx("scripts/content/resolve.ts");
  await tsx("scripts/season.ts");
  const tuningFile = join(folder, `src/core/campaign/seasons/${next}/tuning.ts`);
  writeFileSync(tuningFile, readFileSync(tuningFile, "utf8").replace(/spawnTicks: \d+/, "spawnTicks: 70"));
  await tsx("scripts/bot.ts", "--errors", "0.03", "--out", join(folder, "new.json"));
  const fresh = JSON.parse(readFileSync(join(folder, "new.json"), "utf8"));
  const old = await runScoring(1500, "ann");

  const server = await spawnServer(
    await anyDatabase(),
    [process.execPath, "--import", "tsx", "server/main.ts"],
    folder,
  );
  onTestFinished(() => server.stop());
  const api = clientOf(server.url);
  const mislabelled = await api.submit({ ...old.request, record: { ...old.request.record, season: next } });
  const answers = [await api.submit(old.request), await api.submit(fresh)];
  const boards = [await api.board(`season=${CURRENT_SEASON}`), await api.board()];
  expect([fresh.record.season, mislabelled.status >= 400]).toEqual([next, true]);
  expect(answers.map(({ body }) => body.rank)).toEqual([1, 1]);
  expect(boards).toMatchObject([
    { entries: [{ score: old.result.score }] },
    { season: next, entries: [{ runId: fresh.runId }] },
  ]);
});

describe("the sentence picker", () => {
  const bands = tuning.worlds.map(({ sentenceKeys }) => sentenceKeys);

  test("folds a quotation to letters and spaces", () => {
    expect(foldSentence("It’s _very_ odd,\nsir; isn't it?")).toBe("its very odd sir isnt it");
  });

  test("reads a Gutenberg file without its header and licence, and says when there are too few sentences", () => {
    const folder = scratchFolder();
    writeFileSync(
      join(folder, "pg1.txt"),
      "\ufeffTitle: A Tale; Or, More\r\n\r\n*** START OF THE PROJECT GUTENBERG EBOOK ***\r\nIt was a fine day.\r\n*** END OF THE PROJECT GUTENBERG EBOOK ***\r\nYou may copy it.",
    );
    expect(readBook(folder, "pg1.txt")).toMatchObject({ title: "A Tale", text: "\nIt was a fine day.\n" });
    expect(() => pickSentences(readBooks(folder), bands)).toThrow(
      "World 1 needs 60 sentences of 10-22 letters; these books have 1.",
    );
  });

  test.runIf(haveFolder("SHARED_DATA"))("finds 60 whole sentences for each world in the five books", () => {
    const books = readBooks(`${process.env.SHARED_DATA}/books`);
    for (const positions of pickSentences(books, bands)) {
      expect(positions.length).toBeGreaterThanOrEqual(60);
      for (const [book, start, length] of positions)
        expect(books[book].text.slice(start, start + length)).toMatch(/^[A-Z][^]*[.!?]$/);
    }
  });
});
