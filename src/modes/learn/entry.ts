import type { ModeEntry } from "../client.ts";
import art from "./tile.png";
import { t } from "../../platform/messages.ts";

declare module "../../app/route.ts" {
  interface Routes {
    learn: object;
    "learn/map": object;
    "learn/result": { run: string };
    /** With `letters`, as in "abc", it starts at once. */
    "learn/drill": { letters?: string; language?: string };
    "learn/text": object;
    "learn/options": { of?: string };
  }
}

export const learnEntry: ModeEntry = {
  id: "learn",
  menuItem: () => ({ label: t("Learn"), art, route: { to: "learn" } }),
  load: () => import("./client.tsx"),
  ownData: () => import("./own-data.ts"),
};
