import { worldOfWave } from "../../core/t9/stage.ts";
import type { ModeEntry } from "../client.ts";
import { t } from "../../platform/messages.ts";

export const bossRushEntry: ModeEntry = {
  id: "bossrush",
  wordLanguages: ["en"],
  menuKey: "#",
  stageText: (wave) => t("boss {number}", { number: worldOfWave(wave) }),
  load: () => import("./client.ts"),
};
