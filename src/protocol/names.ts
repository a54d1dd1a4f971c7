import { Refusal } from "./errors.ts";
import { LIMITS } from "./limits.ts";

// Written as ranges because Gecko 48 has no \p{…}.
// eslint-disable-next-line no-control-regex -- finding control characters is the point
const CONTROL_OR_DIRECTION = /[\u0000-\u001f\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u206f\ufff9-\ufffb]/;
const ONLY_INVISIBLE =
  /^([\u0300-\u036f]|[\ufe00-\ufe0f]|[\s\u00ad\u115f\u1160\u180e\u2060-\u2064\u2800\u3164\uffa0\u200b-\u200d])*$/;

/** Typographic quotes, dashes, ellipses and spaces as a keyboard would give them. */
export function foldPunctuation(text: string): string {
  return text
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[–—]/g, "-")
    .replace(/…/g, "...")
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ");
}

/** The name as it is stored. Throws a `Refusal` that says what to change. */
export function normaliseName(typed: string): string {
  const name = foldPunctuation(typed).normalize("NFC").trim().replace(/ +/g, " ");
  const characters = Array.from(name);
  if (CONTROL_OR_DIRECTION.test(name) || characters.some((each) => /^[\ud800-\udfff]$/.test(each))) {
    throw new Refusal("bad_name", "A name cannot hold control or text-direction characters.");
  }
  if (ONLY_INVISIBLE.test(name)) throw new Refusal("bad_name", "Type at least one letter for the name.");
  if (characters.length > LIMITS.nameCharacters) {
    throw new Refusal("bad_name", `A name can have at most ${LIMITS.nameCharacters} characters.`);
  }
  return name;
}
