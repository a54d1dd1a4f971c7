import { phrase } from "../languages/phrase.ts";
import { onCampaignRules } from "../campaign/mode.ts";
import { lessonStages } from "../campaign/stages.ts";
import type { Mode } from "../engine/mode.ts";

export const practice: Mode = {
  id: "practice",
  title: phrase("Practice"),
  seedSource: "device",
  canBeRaced: true,
  ...onCampaignRules(lessonStages),
};
