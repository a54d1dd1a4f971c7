import { t } from "../../platform/messages.ts";
import type { Classwork } from "../classwork.ts";
import art from "./tile.png";

export const CLASSWORK: Classwork = {
  id: "liverace",
  tile: { title: t("Class race"), art, route: { to: "liverace/class" } },
  isAlwaysOffered: true,
  // A pupil races only classmates, so they can neither open a room nor join one by its code.
  opens: ({ to }) => !/^liverace(\/(new|join))?$/.test(to),
};
