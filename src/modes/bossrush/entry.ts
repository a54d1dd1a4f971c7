import { worldOfWave } from "../../core/t9/stage.ts";
import type { ModeEntry } from "../client.ts";
import art from "./tile.png";
import { t } from "../../platform/messages.ts";

export const bossRushEntry: ModeEntry = {
  id: "bossrush",
  wordLanguages: ["en"],
  menuItem: () => ({ label: t("Boss rush"), art, key: "#", route: { to: "play", mode: "bossrush" } }),
  stageText: (wave) => t("boss {number}", { number: worldOfWave(wave) }),
  load: () => import("./client.ts"),
};
