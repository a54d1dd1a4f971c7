import { byteLength, MAX_TEXT_BYTES, tidyText } from "../../core/learn/own-text.ts";
import type { Attempt } from "../../core/learn/verdict.ts";
import { t } from "../../platform/messages.ts";
import type { Store } from "../../storage/store.ts";

export const TEXT_KEY = "learn/text";

/** The text that the learner has brought. It is not synced, but the parts that are typed are in their records. */
export interface OwnText {
  text: string;
  /** How many words have been typed, in all the times through it. */
  typedWords: number;
  /** The last lesson that is counted in that. */
  lastRunId?: string;
}

function refuseLarge(bytes: number): void {
  if (bytes > MAX_TEXT_BYTES) throw new Error(t("This text is over the limit of 100 KB. Bring a part of it."));
}

function nonEmpty(text: string): string {
  const tidy = tidyText(text);
  if (tidy === "") throw new Error(t("There is no text here."));
  return tidy;
}

export function readPasted(text: string): string {
  refuseLarge(byteLength(text));
  return nonEmpty(text);
}

/** Of a file over the limit, the first `MAX_TEXT_BYTES + 1` are enough. */
export async function readTextFile(bytes: Uint8Array): Promise<string> {
  const { formOf } = await import("../../ui/lists/file-forms.ts");
  if (formOf(bytes) === "workbook") throw new Error(t("This is a spreadsheet. Copy its words and paste them."));
  refuseLarge(bytes.length);
  return nonEmpty(bytes.length === 0 ? "" : (await import("../../storage/text.ts")).decodeText(bytes));
}

/** Moves the place in the text past a lesson of it. Doing it twice changes nothing. */
export function notePassage(store: Store, runId: string, { words }: Attempt): Promise<void> {
  return store.change([TEXT_KEY], ([stored], write) => {
    const own = stored as OwnText | undefined;
    if (own && own.lastRunId !== runId)
      write.put(TEXT_KEY, { ...own, typedWords: own.typedWords + words, lastRunId: runId });
  });
}
