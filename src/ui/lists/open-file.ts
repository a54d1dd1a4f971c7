import { formOf, refuseJsonRecords } from "./file-forms.ts";
import type { Source } from "./readings.ts";
import { t } from "../../platform/messages.ts";

export const MAX_LIST_BYTES = 1024 * 1024;

/** Of a file over the limit, the first `MAX_LIST_BYTES + 1` are enough. */
export async function openFile(bytes: Uint8Array): Promise<Source> {
  const form = formOf(bytes);
  if (bytes.length > MAX_LIST_BYTES) throw new Error(t("The file is over 1 MB, which is too large for a word list."));
  if (form === "workbook") return (await import("./workbook.ts")).openWorkbook(bytes, MAX_LIST_BYTES);
  const text = (await import("../../storage/text.ts")).decodeText(bytes);
  refuseJsonRecords(text);
  return text;
}
