import type { ModeEntry } from "../client.ts";
import art from "./tile.png";
import { t } from "../../platform/messages.ts";

declare module "../../app/route.ts" {
  interface Routes {
    ward: object;
    "ward/archive": object;
    "ward/case": { story: string };
    "ward/file": { story: string };
    "ward/typist": { story?: string };
    "ward/ending": object;
  }
}

export const wardEntry: ModeEntry = {
  id: "ward",
  wordLanguages: ["en"],
  menuItem: () => ({ label: t("Night Ward"), art, route: { to: "ward" } }),
  isHidden: ({ settings }) => !settings.value.nightWard,
  stageText: (page) => t("page {page}", { page }),
  isOnDemand: true,
  isForGrownUps: true,
  load: () => import("./client.tsx"),
};
