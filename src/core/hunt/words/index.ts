import type { HuntLanguage } from "../languages.ts";
import type { WordFile } from "./types.ts";

const FILES = { es: () => import("./es.ts"), pt: () => import("./pt.ts"), fr: () => import("./fr.ts") };

export async function loadWordFile(language: Exclude<HuntLanguage, "en">): Promise<WordFile> {
  return (await FILES[language]()).WORDS;
}

export const wordsIn = (text: string): string[] => text.trim().split(/\s+/);
