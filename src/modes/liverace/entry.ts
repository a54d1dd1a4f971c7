import type { ModeEntry } from "../client.ts";
import { waveText } from "../t9/stage-text.ts";
import { t } from "../../platform/messages.ts";

declare module "../../app/route.ts" {
  interface Routes {
    liverace: { game?: string };
    "liverace/join": object;
    /** Finds or makes a room, and goes there. */
    "liverace/new": { club?: string; class?: string; list?: string; with?: "anyone"; game?: string };
    /** With its class's id for a teacher, and without for a pupil. */
    "liverace/class": { id?: string };
    "liverace/room": { code: string };
  }
}

export const liveRaceEntry: ModeEntry = {
  id: "liverace",
  friendsItem: (club) => ({ label: t("Live race"), route: club ? { to: "liverace/new", club } : { to: "liverace" } }),
  stageText: waveText,
  isOnDemand: true,
  load: () => import("./client.tsx"),
};
