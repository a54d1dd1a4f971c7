import { strFromU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import type { Sheet } from "./readings.ts";
import { t } from "../../platform/messages.ts";

const MAX_UNPACKED_BYTES = 8 * 1024 * 1024;
/** Empty ones too, which the reader fills in up to a sheet's last row and column. */
const MAX_CELLS = 2_000_000;
/** This much unpacks to at most 1 MB. */
const STEP_BYTES = 1024;
const ADDRESS = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r\s*=\s*["']([A-Z]*)([^"'<>]*)/g;

class TooLarge extends Error {}

/** Counts the bytes as they come, since the sizes that a zip states may be false. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const parts: Record<string, Uint8Array> = {};
  let total = 0;
  const unzip = new Unzip((file) => {
    if (!/^xl\/.*\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      total += chunk.length;
      chunks.push(chunk);
      if (isLast) parts[file.name] = concatenated(chunks);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    if (total > MAX_UNPACKED_BYTES)
      throw new TooLarge(
        t("This workbook unpacks to over 8 MB, which is too large for a word list. Copy the words into a new one."),
      );
  }
  return parts;
}

function concatenated(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

function cellsSpanned(part: Uint8Array): number {
  const xml = strFromU8(part, true);
  let [lastRow, rows, columns] = [0, 0, 0];
  for (let address = ADDRESS.exec(xml); address; address = ADDRESS.exec(xml)) {
    const column = Array.from(address[1]!).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    lastRow = Math.max(lastRow, Number(address[2]));
    if (column > 0) [rows, columns] = [lastRow, Math.max(columns, column)];
  }
  return Math.max(lastRow, rows * columns);
}

const textOf = (value: unknown): string =>
  value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? "");

async function readSheets(bytes: Uint8Array, maxCharacters: number): Promise<Sheet[]> {
  const parts = unpack(bytes);
  const cells = Object.values(parts).reduce((sum, part) => sum + cellsSpanned(part), 0);
  if (!(cells <= MAX_CELLS))
    throw new TooLarge(
      t("This workbook spans over 2 million cells, which is too large for a word list. Copy the words into a new one."),
    );
  // Handed a large packed part, the reader would start a worker from a blob, which the content policy forbids.
  const read = await readWorkbook(zipSync(parts, { level: 0 }).buffer);
  const sheets = read.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) }));
  let characters = 0;
  for (const { rows } of sheets) for (const row of rows) for (const cell of row) characters += cell.length;
  if (characters > maxCharacters)
    throw new TooLarge(
      t("This workbook holds over 1 MB of text, which is too large for a word list. Copy the words into a new one."),
    );
  return sheets;
}

/** The cells of an .xlsx file, as text. */
export function openWorkbook(bytes: Uint8Array, maxCharacters: number): Promise<Sheet[]> {
  return readSheets(bytes, maxCharacters).catch((error: unknown) => {
    throw new Error(
      error instanceof TooLarge
        ? error.message
        : t("This Excel workbook is damaged or incomplete. Save it again, or copy the words and paste them."),
    );
  });
}
