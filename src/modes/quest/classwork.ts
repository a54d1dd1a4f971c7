import { t } from "../../platform/messages.ts";
import type { Classwork } from "../classwork.ts";
import art from "./tile.png";

export const CLASSWORK: Classwork = {
  id: "quest",
  tile: { title: t("Quest"), art, route: { to: "play", mode: "quest" } },
};
