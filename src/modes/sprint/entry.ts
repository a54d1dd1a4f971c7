import { t } from "../../platform/messages.ts";
import type { ModeEntry } from "../client.ts";
import art from "./tile.png";

declare module "../../app/route.ts" {
  interface Routes {
    sprint: object;
  }
}

export const sprintEntry: ModeEntry = {
  id: "sprint",
  menuItem: () => ({ label: t("Sprint"), art, route: { to: "play", mode: "sprint" }, isSpare: true }),
  load: () => import("./client.tsx"),
};
