import type { ModeEntry } from "../client.ts";
import { waveText } from "../t9/stage-text.ts";
import { phrase } from "../../core/languages/phrase.ts";

export const dailyQuestEntry: ModeEntry = {
  id: "dailyquest",
  about: phrase("One world and a boss, with the day's spells and curse"),
  stageText: waveText,
  load: () => import("./client.ts"),
};
