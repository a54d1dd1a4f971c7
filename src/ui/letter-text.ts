const DEVANAGARI_SIGN = /^[\u0900-\u0903\u093a-\u093c\u093e-\u094f]/;

/** A letter that is shown by itself. A sign needs something to stand on, which by custom is a dotted circle. */
export function letterText(letter: string): string {
  return DEVANAGARI_SIGN.test(letter) ? `\u25cc${letter}` : letter;
}
