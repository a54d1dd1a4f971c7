import { t } from "../../platform/messages.ts";
import type { ModeEntry } from "../client.ts";

declare module "../../app/route.ts" {
  interface Routes {
    sprint: object;
  }
}

export const sprintEntry: ModeEntry = {
  id: "sprint",
  menuItem: () => ({ label: t("Sprint"), route: { to: "play", mode: "sprint" } }),
  load: () => import("./client.tsx"),
};
