import { t } from "../../platform/messages.ts";

const PASTE = t("Copy the words and paste them, or save the list as plain text.");
const EXPORT = t("Save it as .xlsx or CSV.");
const TYPE = t("Type the words, or paste them.");

const ZIP = /^PK[\x03\x05]/; // eslint-disable-line no-control-regex -- a signature
const OLD_OFFICE = /^\xd0\xcf\x11\xe0/; // eslint-disable-line no-control-regex -- a signature
const wide = (name: string): string => name.split("").join("\0");

/** How a file starts, a name that it holds if that is not enough, what it is, and what to do. The first match counts. */
const FORMS: [start: RegExp, holds: string, name: string, advice: string][] = [
  [ZIP, "word/document", t("a Word document (.docx)"), PASTE],
  [ZIP, "ppt/presentation", t("a PowerPoint presentation (.pptx)"), PASTE],
  [ZIP, "xl/workbook.bin", t("a binary Excel workbook (.xlsb)"), EXPORT],
  [ZIP, "opendocument.text", t("an OpenDocument text (.odt)"), PASTE],
  [ZIP, "opendocument.spreadsheet", t("an OpenDocument spreadsheet (.ods)"), EXPORT],
  [ZIP, "opendocument.presentation", t("an OpenDocument presentation (.odp)"), PASTE],
  [ZIP, "application/epub", t("an e-book (.epub)"), PASTE],
  [
    ZIP,
    "Index/Document.iwa",
    t("an Apple Numbers, Pages or Keynote file"),
    t("Export it as Excel, CSV or plain text."),
  ],
  [ZIP, "collection.anki", t("an Anki deck (.apkg)"), t("Export its notes as plain text.")],
  [ZIP, "", t("a zip archive"), t("Unpack it, and open the list that is inside.")],
  [
    OLD_OFFICE,
    wide("EncryptedPackage"),
    t("an Office file with a password"),
    t("Save it without one, as .xlsx or CSV."),
  ],
  [OLD_OFFICE, wide("WordDocument"), t("an old Word document (.doc)"), PASTE], // not a message
  [OLD_OFFICE, wide("Workbook"), t("an old Excel workbook (.xls)"), EXPORT],
  [OLD_OFFICE, "", t("an old Office file (.doc, .xls or .ppt)"), PASTE],
  [/^%PDF/, "", t("a PDF"), PASTE],
  [/^\{\\rtf/, "", t("a rich text file (.rtf)"), PASTE],
  [/^\x89PNG/, "", t("a picture (PNG)"), TYPE],
  [/^\xff\xd8\xff/, "", t("a picture (JPEG)"), TYPE],
  [/^GIF8[79]a/, "", t("a picture (GIF)"), TYPE],
  [/^RIFF[^]{4}WEBP/, "", t("a picture (WebP)"), TYPE],
  [/^\0[^]{3}ftyp(hei|mif1|avif)/, "", t("a picture (HEIC or AVIF)"), TYPE],
  [/^(BM[^]{4}\0{4}|II\*\0|MM\0\*)/, "", t("a picture (BMP or TIFF)"), TYPE],
  [/^(\0[^]{3}ftyp|RIFF[^]{4}(WAVE|AVI )|OggS\0|ID3.\0)/, "", t("a sound or a video"), TYPE],
  [/^(\x1f\x8b|7z\xbc\xaf|Rar!\x1a)/, "", t("a compressed archive"), t("Unpack it, and open the list that is inside.")], // eslint-disable-line no-control-regex -- signatures
  [/^(\xff\xfe\0\0|\0\0\xfe\xff)/, "", t("text in UTF-32"), t("Save it as UTF-8.")],
  [/^(\xef\xbb\xbf)?\s*<(!doctype html|html|head|meta|table)/i, "", t("a web page (HTML)"), PASTE],
  [/^(\xef\xbb\xbf)?\s*<(\?xml|svg)/, "", t("an XML file"), PASTE],
  [/^\{[^]*"doc_id"/, "", t("a link to a file in Google Drive"), t("Download the file as .xlsx, CSV or plain text.")],
];

/** Its field names would pass for words. It is told from the text, since it may be pasted too. */
export function refuseJsonRecords(text: string): void {
  if (/^[\s[]*\{\s*"[^"\n]*"\s*:/.test(text))
    throw new Error(t("This is {name}, which cannot be opened here. {advice}", { name: "JSON", advice: TYPE })); // not a message
}

const CHUNK = 4096;

/** One character for each byte, to look for signatures in. */
function characters(bytes: Uint8Array): string {
  let all = "";
  for (let at = 0; at < bytes.length; at += CHUNK)
    all += String.fromCharCode(...Array.from(bytes.subarray(at, at + CHUNK)));
  return all;
}

/** What a file is by its content, whatever its name. Throws for a form that is not read, and names it. */
export function formOf(bytes: Uint8Array): "workbook" | "text" {
  const start = characters(bytes.subarray(0, 512));
  const candidates = FORMS.filter(([signature]) => signature.test(start));
  if (candidates.length === 0) return "text";
  const whole = characters(bytes);
  const [signature, holds, name, advice] = candidates.find(([, inside]) => whole.includes(inside))!;
  const isPlainZip = signature === ZIP && holds === "";
  if (isPlainZip && /xl\/work(book|sheets)|docProps\/|\[Content_Types\]/.test(whole)) return "workbook";
  throw new Error(t("This is {name}, which cannot be opened here. {advice}", { name, advice }));
}
