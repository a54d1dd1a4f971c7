import type { HuntLanguage } from "../languages.ts";
import { WORDS as es } from "./es.ts";
import { WORDS as fr } from "./fr.ts";
import { WORDS as pt } from "./pt.ts";
import type { WordFile } from "./types.ts";

/** They come with Word Hunt itself, so that a child's words are there offline after an update too. */
export const WORD_FILES: Record<Exclude<HuntLanguage, "en">, WordFile> = { es, pt, fr };

export const wordsIn = (text: string): string[] => text.trim().split(/\s+/);
