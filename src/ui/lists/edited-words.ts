import { MAX_LIST_BYTES } from "./open-file.ts";
import { LONGEST_NAME, MAX_LIST_WORDS, NO_WORDS } from "./pieces.ts";
import { plainText, tidy } from "./rows.ts";
import { isWord } from "./word.ts";
import { t } from "../../platform/messages.ts";

/**
 * The words in a saved list's text box, each once. Nothing is guessed or left out: what is not a word is an error.
 * A line that the list had `before` stays as it is, since a link may have brought one such as "Mr. Fox".
 */
export function editedWords(text: string, before: readonly string[]): string[] {
  if (text.length > MAX_LIST_BYTES) throw new Error(t("The text is over 1 MB, which is too large for a word list."));
  const kept = new Set(before);
  const words = new Map<string, string>();
  for (const line of text.split("\n"))
    for (const word of kept.has(line) ? [line] : plainText(line).split(/[,;]/).map(tidy)) {
      if (word === "" || words.has(word.toLowerCase())) continue;
      if (!kept.has(word) && !isWord(word))
        throw new Error(t('"{text}" is not a word. Put one word on each line.', { text: word.slice(0, LONGEST_NAME) }));
      words.set(word.toLowerCase(), word);
    }
  if (words.size === 0) throw new Error(NO_WORDS);
  const count = words.size - MAX_LIST_WORDS;
  if (count > 0) throw new Error(t("Leave out {count} word first.|Leave out {count} words first.", { count }));
  return Array.from(words.values());
}
