import type { ModeSentences } from "./client.ts";

// They are apart from the modes' entries, so that they stay out of the menu's download.
const FILES = import.meta.glob<ModeSentences>("./*/sentences.ts", { eager: true, import: "SENTENCES" }); // not a message

export const MODE_SENTENCES = Object.values(FILES);

export const sentencesOf = (mode: string): ModeSentences | undefined => FILES[`./${mode}/sentences.ts`];

/** What a run was played as, in its mode's words. */
export function termsText(run: { mode: string; season: number; setup?: string | null }): string {
  return sentencesOf(run.mode)?.termsText?.(run) ?? "";
}
