import { strToU8, zipSync } from "fflate";
import { openFile } from "../../../../src/ui/lists/open-file.ts";
import { Selection } from "../../../../src/ui/lists/pieces.ts";
import { readingsOf } from "../../../../src/ui/lists/readings.ts";

export const selectionsOf = async (content) =>
  readingsOf(await openFile(Buffer.from(content))).map((reading) => new Selection(reading.pieces()));

/** The words of each reading. More than one is a question. */
export const wordsOf = async (content) => (await selectionsOf(content)).map(({ words }) => words.join(", "));

export const zipOf = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))));

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

function cellXml(value, address) {
  if (typeof value === "string") return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  return `<c r="${address}"${typeof value === "boolean" ? ' t="b"' : ""}><v>${Number(value)}</v></c>`;
}

const rowXml = (row, index) =>
  `<row r="${index + 1}">${row.map((value, column) => cellXml(value, "ABCDEF"[column] + (index + 1))).join("")}</row>`;

/** An .xlsx file. Each sheet is rows of cells, or the XML of its rows. */
export function workbookOf(sheets) {
  const names = Object.keys(sheets);
  const each = (xml) => names.map(xml).join("");
  return zipOf({
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATION}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id + 1}" r:id="s${id}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, id) => `<Relationship Id="s${id}" Type="${RELATION}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, id) => [
        `xl/worksheets/sheet${id}.xml`,
        `<worksheet ${MAIN}><sheetData>${Array.isArray(rows) ? rows.map(rowXml).join("") : rows}</sheetData></worksheet>`,
      ]),
    ),
  });
}

/** A different word for each number. */
export const wordNumbered = (number) => `w${[...String(number)].map((digit) => "aeioubdklm"[digit]).join("")}`;
