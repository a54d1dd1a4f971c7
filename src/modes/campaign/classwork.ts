import { t } from "../../platform/messages.ts";
import type { Classwork } from "../classwork.ts";
import art from "./tile.png";

export const CLASSWORK: Classwork = {
  id: "campaign",
  tile: { title: t("Campaign"), art, route: { to: "play", mode: "campaign" } },
};
