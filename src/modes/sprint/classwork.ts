import { t } from "../../platform/messages.ts";
import type { Classwork } from "../classwork.ts";
import art from "./tile.png";

export const CLASSWORK: Classwork = {
  id: "sprint",
  tile: { title: t("Sprint"), art, route: { to: "play", mode: "sprint" } },
  kinds: {
    sprint: {
      title: ({ amount }) => t("{count} Sprint|{count} Sprints", { count: amount! }),
      icon: `.....yyyy. ....yyyy.. ...yyyy... ..yyyy.... .yyyyyyyy. .ggggyyy.. ....yyy... ...yyg.... ..yyg..... ..yg......`,
      start: ({ router }) => router.go({ to: "play", mode: "sprint" }),
    },
  },
};
