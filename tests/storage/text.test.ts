import { expect, test } from "vitest";
import { toCsv } from "../../src/storage/spreadsheets.ts";
import { decodeText } from "../../src/storage/text.ts";

const latin = (text) => Buffer.from(text.replace("’", "\x92"), "latin1");
const padded = `{\r\n${'  "the": "other",\r\n'.repeat(9000)}  "name": "José"}`;

test.each([
  ["UTF-8 with one accent among English words", Buffer.from, "the\nand\nthat\ncafé\nwith"],
  ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`), "naïve"],
  ["UTF-8 whose first accent comes late", Buffer.from, padded],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le"), "кот\r\ncafé"],
  ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(), "बिल्ली\r\nघर"],
  ["Mac Roman", () => Buffer.from("ni\x96o\rmam\x87\rcanci\x97n\r\x87rbol", "latin1"), "niño\rmamá\rcanción\rárbol"],
  ["Windows-1252", latin, "café\ndon’t"],
  ["a short list in Latin-1", latin, "café naïve piñata crème"],
  [
    "Windows-1251",
    (text) =>
      Buffer.from([...text].map((letter) => (letter > "z" ? letter.charCodeAt(0) - 848 : letter.charCodeAt(0)))),
    "кошка\nсобака\nптица\nстол\nокно",
  ],
  ["nothing", Buffer.from, ""],
])("%s is read as it was written", (_, encode, text) => {
  expect(decodeText(encode(text))).toBe(text);
});

test("a CSV cell is quoted where it must be, and is never a formula", () => {
  expect(toCsv(["=1+1", 'a,"b"', "@x\ny", -5, null], { cell: (value) => value, n: () => 1 })).toBe(
    `\ufeffcell,n\r\n"'=1+1",1\r\n"a,""b""",1\r\n"'@x\ny",1\r\n-5,1\r\n,1\r\n`,
  );
});
