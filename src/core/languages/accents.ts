// Released records are judged by this table, so a row never changes. "й" is a letter of its own, with its own key.
const ACCENTED = "aáàâã cç eéèêë iíîï nñ oóôõ uúùûü её";

/** By character code: the letter without its accent. */
export const BASE_LETTERS: (number | undefined)[] = [];
for (const group of ACCENTED.split(" "))
  for (let i = 1; i < group.length; i++) BASE_LETTERS[group.charCodeAt(i)] = group.charCodeAt(0);
