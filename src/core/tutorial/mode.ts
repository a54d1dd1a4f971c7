import { phrase } from "../languages/phrase.ts";
import { onCampaignRules } from "../campaign/mode.ts";
import type { CampaignRules } from "../campaign/rules.ts";
import { lessonStages } from "../campaign/stages.ts";
import type { Mode } from "../engine/mode.ts";

const lesson = onCampaignRules(lessonStages);

declare module "../languages/pack.ts" {
  interface Pack {
    /** A word for each of the tutorial's steps. Words joined by "+" come together. */
    tutorial: readonly string[];
  }
}

declare module "../engine/mode.ts" {
  interface ModeSettings {
    /** Nothing reads it. It is kept so that stored settings are exported whole. */
    tutorialDone: boolean;
  }
}

/** Only the bot plays it. */
export const tutorial: Mode = {
  id: "tutorial",
  title: phrase("Tutorial"),
  seedSource: "device",
  isThrowaway: true,
  settings: { tutorialDone: { choices: [false, true] } },
  ...lesson,
  async load(season, setup) {
    const [{ waitingRules }, rules] = await Promise.all([import("./rules.ts"), lesson.load(season, setup)]);
    return waitingRules(rules as CampaignRules);
  },
};
