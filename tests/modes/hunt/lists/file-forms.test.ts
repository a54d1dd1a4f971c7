import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../scripts/harness/server-process.ts";
import { selectionsOf, wordsOf, workbookOf, zipOf } from "./files.ts";

const bytes = (text) => Buffer.from(text, "latin1");
const oldOffice = (stream) => Buffer.concat([bytes("\xd0\xcf\x11\xe0\xa1\xb1"), Buffer.from(stream, "utf16le")]);
const PETS = workbookOf({
  Pets: [
    ["No", "Word"],
    [1, "cat"],
    [2, "don’t"],
    [3, true],
  ],
  Empty: [],
});

test("a workbook's cells are read as a table's are", async () => {
  expect(await wordsOf(PETS)).toEqual(["cat, don't, true"]);
  expect(await wordsOf(workbookOf({ Phrases: [["ice cream"], ["hot dog"]] }))).toEqual(["ice cream, hot dog"]);
});

test("several sheets are a question, and those not chosen are shown as left out", async () => {
  const workbook = workbookOf({ "Week 1": [["cat"], ["dog"]], "Week 2": [["ship"]] });
  expect(await wordsOf(workbook)).toEqual(["cat, dog", "ship", "cat, dog, ship"]);
  expect((await selectionsOf(workbook))[0].pieces.at(-1)).toEqual({
    text: "ship",
    reason: "unchosen",
    group: "Week 2",
  });
});

test.each([
  ["a Word document (.docx)", zipOf({ "[Content_Types].xml": "", "word/document.xml": "" })],
  ["an Apple Numbers", zipOf({ "Index/Document.iwa": "" })],
  ["a zip archive", zipOf({ "list.txt": "cat" })],
  ["an OpenDocument text (.odt)", bytes("PK\x03\x04mimetypeapplication/vnd.oasis.opendocument.text")],
  ["an old Excel workbook (.xls)", oldOffice("Workbook")],
  ["an old Word document (.doc)", oldOffice("WordDocument")],
  ["with a password", oldOffice("EncryptedPackage")],
  ["a PDF", "%PDF-1.7"],
  ["a rich text file (.rtf)", "{\\rtf1\\ansi cat}"],
  ["a web page", "<!DOCTYPE html><p>cat"],
  ["a picture (JPEG)", Buffer.concat([bytes("\xff\xd8\xff\xe0"), Buffer.alloc(1_100_000)])],
  ["a picture (HEIC", bytes("\0\0\0\x18ftypheic")],
  ["not text", bytes("\x7fELF\x02\x01\x01")],
  ["text in UTF-32", bytes("\xff\xfe\0\0c\0\0\0a\0\0\0t\0\0\0")],
  ["This is JSON", '[\n  {\n    "word": "soon",\n    "group": "oo"\n  }\n]'],
  ["This is JSON", Buffer.from('\ufeff{"words": ["soon", "cool"]}', "utf16le")],
  ["Save it as UTF-8", Buffer.from("बिल्ली\r\nकुत्ता\r\nघर", "utf16le")],
  ["over 1 MB", "a".repeat(1_100_000)],
  ["damaged", PETS.subarray(0, 500)],
  ["unpacks to over 8 MB", workbookOf({ Swollen: " ".repeat(9_000_000) })],
  ["spans over 2 million cells", workbookOf({ Far: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' })],
])("a file is refused with the words %j", async (cause, content) => {
  await expect(wordsOf(content)).rejects.toThrow(cause);
});

test("a list that starts like a signature is text", async () => {
  expect(await wordsOf("PKU\nBMX\nRIFF")).toEqual(["PKU, BMX, RIFF"]);
  expect(await wordsOf("RIFF\nPKU")).toEqual(["RIFF, PKU"]);
});

test("the words command asks, prints the words, and reports all that it left out", () => {
  const file = join(scratchFolder(), "pets.csv");
  writeFileSync(file, "No,Cats,Gatos\n1,cat,gato\n2,Cat,minino");
  const run = (...flags) =>
    spawnSync(process.execPath, ["--import", "tsx", "scripts/words.ts", file, ...flags], { encoding: "utf8" });
  expect(run()).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("--column 2  Gatos: gato") });
  const { status, stdout, stderr } = run("--column", "1");
  expect([status, stdout]).toEqual([0, "cat\n"]);
  expect(stderr.match(/(?<=^Left out: ).*(?= {2}\[)/gm)).toEqual([
    "No",
    "Cats",
    "Gatos",
    "gato",
    "Cat",
    "minino",
    "1 2",
  ]);
});
