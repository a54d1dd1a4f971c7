import type { ModeSentences } from "./client.ts";

/** Every mode's, apart from its entry so that they stay out of the menu's download. */
export const MODE_SENTENCES = Object.values(
  import.meta.glob<ModeSentences>("./*/sentences.ts", { eager: true, import: "SENTENCES" }),
);
