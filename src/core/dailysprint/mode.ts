import type { Mode } from "../engine/mode.ts";
import { phrase } from "../languages/phrase.ts";
import { ON_SPRINT_RULES, SPRINT_BOARDS } from "../sprint/mode.ts";

export const dailySprint: Mode = {
  id: "dailysprint",
  title: phrase("Daily sprint"),
  seedSource: "day",
  boards: SPRINT_BOARDS,
  canBeRaced: true,
  ...ON_SPRINT_RULES,
};
