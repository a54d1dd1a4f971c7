import { SENTENCES as QUEST } from "../quest/sentences.ts";
import type { ModeSentences } from "../client.ts";

export const SENTENCES: ModeSentences = { holdingsLabel: QUEST.holdingsLabel };
