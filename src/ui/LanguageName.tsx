import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { loadFontsFor } from "../canvas/fonts/index.ts";
import { LANGUAGE_NAMES, type LanguageCode } from "../core/languages/registry.ts";
import { isShaped } from "../core/languages/syllables.ts";
import { logged } from "../platform/failures.ts";

/** A language goes by its own name. Every device has Latin and Cyrillic letters, but not the shaped scripts. */
export function LanguageName({ code }: { code: LanguageCode }): JSX.Element {
  const name = LANGUAGE_NAMES[code];
  useEffect(() => {
    if (isShaped(name)) loadFontsFor(name).catch(logged("fetch the letters of a language's name"));
  }, [name]);
  return <span lang={code}>{name}</span>;
}
