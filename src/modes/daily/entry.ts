import type { ModeEntry } from "../client.ts";
import { waveText } from "../t9/stage-text.ts";
import { phrase } from "../../core/languages/phrase.ts";

export const dailyEntry: ModeEntry = {
  id: "daily",
  wordLanguages: ["en"],
  about: phrase("Five waves and a boss"),
  stageText: waveText,
  load: () => import("./client.ts"),
};
