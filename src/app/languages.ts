import { loadFontsFor } from "../canvas/fonts/index.ts";
import { CATALOGUES } from "../core/languages/catalogues.generated.ts";
import type { Catalogue } from "../platform/messages.ts";
import { LANGUAGE_NAMES, loadPack, type LanguageCode } from "../core/languages/registry.ts";

/** Its messages, and the letters to draw them with. Undefined for English. */
export async function fetchCatalogue(code: LanguageCode): Promise<Catalogue | undefined> {
  // A language's own name has a letter of each font that it needs.
  const load = (CATALOGUES as Record<string, (() => Promise<{ catalogue: Catalogue }>) | undefined>)[code];
  return load && (await Promise.all([load(), loadFontsFor(LANGUAGE_NAMES[code])]))[0].catalogue;
}

/** Its words, and the letters to draw them with. */
export async function fetchLanguage(code: LanguageCode): Promise<void> {
  const pack = await loadPack(code);
  await loadFontsFor(pack?.language.alphabet ?? "");
  await (await import("../core/text/common-words.ts")).loadCommonWords(code);
}
