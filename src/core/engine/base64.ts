const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

const VALUES = new Int8Array(128).fill(-1);
for (let i = 0; i < ALPHABET.length; i++) VALUES[ALPHABET.charCodeAt(i)] = i;

/** Unpadded base64url. The core has neither `btoa` nor `Buffer`. */
export function toBase64(bytes: readonly number[]): string {
  const characters: string[] = [];
  let bits = 0;
  let bitCount = 0;
  for (const byte of bytes) {
    bits = (bits << 8) | byte;
    for (bitCount += 8; bitCount >= 6; bitCount -= 6) characters.push(ALPHABET[(bits >> (bitCount - 6)) & 63]!);
  }
  if (bitCount > 0) characters.push(ALPHABET[(bits << (6 - bitCount)) & 63]!);
  return characters.join("");
}

/** Null unless the text is exactly what `toBase64` writes. */
export function fromBase64(text: string): Uint8Array | null {
  const bytes = new Uint8Array((text.length * 3) >> 2);
  let bits = 0;
  let bitCount = 0;
  let length = 0;
  for (let i = 0; i < text.length; i++) {
    const value = VALUES[text.charCodeAt(i)] ?? -1;
    if (value < 0) return null;
    bits = (bits << 6) | value;
    bitCount += 6;
    if (bitCount >= 8) {
      bitCount -= 8;
      bytes[length++] = bits >> bitCount;
    }
  }
  return bitCount === 6 || (bits & ((1 << bitCount) - 1)) !== 0 ? null : bytes;
}
