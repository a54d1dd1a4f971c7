import fc from "fast-check";
import { expect, test } from "vitest";
import { readRoster } from "../../../src/screens/class/teacher/roster.ts";
import { openFile } from "../../../src/ui/lists/open-file.ts";
import { workbookOf } from "../../modes/hunt/lists/files.ts";

const namesIn = (reading) => reading.pieces().flatMap(({ text, reason }) => (reason ? [] : text));

/** The names, or each choice of a question. */
function read(source) {
  const { readings, isLikely } = readRoster(source);
  return isLikely ? namesIn(readings[0]) : readings.map((each) => `${each.name}: ${namesIn(each).join("|")}`);
}

const THREE = ["Ada Lovelace", "Seán O'Neil", "Zoë van Dijk"];

test.each([
  "Ada Lovelace\nSeán O’Neil\n\n Zoë  van Dijk \n",
  "Class 4B, 2026\nTeacher: Mrs Hill\n1. Ada Lovelace\n2) Seán O'Neil (new)\n• Zoë van Dijk - 12/03/2019\n3 pupils",
  "Girls\nLovelace, Ada\nO'Neil, Seán\nvan Dijk, Zoë",
  "Name\n1. Lovelace, Ada\n2. O'Neil, Seán\n3. Zoë van Dijk",
  "Ada Lovelace, Seán O'Neil, Zoë van Dijk",
  "Ada Lovelace <ada@example.org>; Seán O'Neil <s@example.org>; Zoë van Dijk <z@example.org>",
  "Owls\nNo,Surname,First name,Parent's name\n1,Lovelace,Ada,Anne\n2,O'Neil,Seán,Pat\n3,van Dijk,Zoë,Els\nTotal,3",
  "First name, Surname\nAda, Lovelace\nSeán, O'Neil\nZoë, van Dijk",
  `Student ID,Student Name,Grade\n7,"Lovelace, Ada",4\n8,"O'Neil, Seán",4\n9,"van Dijk, Zoë",4`,
  "sep=;\nNom;Prénom\nLovelace;Ada\nO'Neil;Seán\nvan Dijk;Zoë",
  "Name,Surname\nAda,Lovelace\nSeán,O'Neil\nZoë,van Dijk",
  "1\tLovelace, Ada\tF\t4B\n2\tO'Neil, Seán\tM\t4B\n3\tvan Dijk, Zoë\tF\t4B",
  "\u202aAda Lovelace\u202c\n\x1b[1;32mSeán O'Neil\x1b[0m\nZoë van Dijk\nA\x07B",
  "10234 Ada Lovelace 4B\n10235 Seán O'Neil 4B\n10236 Zoë van Dijk 4B",
])("reads the three names of %j", (text) => expect(read(text)).toEqual(THREE));

test.each([
  ["Sam\nSam\nSam 2\n李明\nمريم", ["Sam", "Sam", "Sam 2", "李明", "مريم"]],
  ["LOVELACE Ada\nDE LA TOUR Jean-Luc", ["Ada LOVELACE", "Jean-Luc DE LA TOUR"]],
  ["ФИО\nИванова Анна\nПетров Илья", ["Анна Иванова", "Илья Петров"]],
  ["King, Martin, Jr.\nLovelace, Ada\nLi, Wei", ["Martin King Jr.", "Ada Lovelace", "Wei Li"]],
  ["Name,Class\n", []],
])("reads %j", (text, names) => expect(read(text)).toEqual(names));

test("asks where the order of a name, or the sheet, cannot be told", async () => {
  expect(read("Lovelace\tAda\nLi\tWei")).toEqual([
    "First name, then surname: Lovelace Ada|Li Wei",
    "Surname, then first name: Ada Lovelace|Wei Li",
    "Each is a pupil: Lovelace|Ada|Li|Wei",
    "Column 1: Lovelace|Li",
    "Column 2: Ada|Wei",
  ]);
  expect(read("Ada, Ben")).toEqual(expect.arrayContaining(["Each is a pupil: Ada|Ben"]));
  const book = workbookOf({ Owls: [["Pupil"], ["Ada"], ["Ben"]], Foxes: [["Cy"], ["Dee"]] });
  expect(read(await openFile(book))).toEqual(["Owls: Ada|Ben", "Foxes: Cy|Dee"]);
});

test("every letter of a roster is in a name or shown as left out, however it is read", () => {
  const letters = (text) => [...text.replace(/[^a-zé]/gi, "")].sort().join("");
  const token = fc.constantFrom(..."Ada|Li|Zoé|Name|Surname|Class|Jr.|4|1.|(x)|a@b|-|,|, |;|\t|\n|\n| |   ".split("|"));
  const isWhole = (text) =>
    readRoster(text).readings.every(
      (reading) => letters(reading.pieces().reduce((all, piece) => all + piece.text, "")) === letters(text),
    );
  fc.assert(
    fc.property(
      fc.array(token, { maxLength: 30, size: "max" }).map((all) => all.join("")),
      isWhole,
    ),
    { seed: 26, numRuns: 500 },
  );
});
