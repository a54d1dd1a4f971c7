import type { ModeEntry } from "../client.ts";
import { waveText } from "../t9/stage-text.ts";
import art from "./tile.png";
import { phrase } from "../../core/languages/phrase.ts";
import { t } from "../../platform/messages.ts";

declare module "../../app/route.ts" {
  interface Routes {
    campaign: object;
  }
}

export const campaignEntry: ModeEntry = {
  id: "campaign",
  wordLanguages: ["en"],
  mainGame: { art },
  menuItem: () => ({ label: t("Classic"), art, route: { to: "campaign" } }),
  about: phrase("50 waves that get ever faster"),
  stageText: waveText,
  load: () => import("./client.ts"),
};
