import type { ModeEntry } from "../client.ts";
import { waveText } from "../t9/stage-text.ts";
import art from "./tile.png";

export const campaignEntry: ModeEntry = {
  id: "campaign",
  wordLanguages: ["en"],
  mainGame: { art },
  stageText: waveText,
  load: () => import("./client.ts"),
};
