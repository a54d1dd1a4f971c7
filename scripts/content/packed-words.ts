/** In alphabetical order, each as a digit, for the characters that it shares with the one before, and then the rest. */
export function packWords(words: readonly string[]): string {
  return [...words]
    .sort()
    .map((word, index, all) => {
      let shared = 0;
      while (shared < 9 && shared < word.length - 1 && word[shared] === all[index - 1]?.[shared]) shared++;
      return shared + word.slice(shared);
    })
    .join("");
}
