import { detect } from "jschardet";
import { t } from "../platform/messages.ts";

/** Those of the alphabets that can be played: jschardet's name for each, and `TextDecoder`'s. */
const ENCODINGS: Record<string, string> = {
  "utf-8": "utf-8",
  "UTF-8-SIG": "utf-8",
  "UTF-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  "Windows-1252": "windows-1252",
  MacRoman: "macintosh",
  "Windows-1251": "windows-1251",
  "KOI8-R": "koi8-r",
};

/** The text of a file that another program wrote. jschardet is 716 KB gzipped, so import this module only to use it. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = detect(bytes, { detectEncodings: Object.keys(ENCODINGS) });
  if (encoding === null) throw new Error(t("This is not text in an encoding that can be read. Save it as UTF-8."));
  // jschardet has one name for both byte-order marks.
  const label = encoding === "UTF-16" && bytes[0] === 0xfe ? "utf-16be" : ENCODINGS[encoding];
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1.
  return new TextDecoder(label).decode(bytes, { stream: true });
}
