import type { ModeEntry } from "../client.ts";

export const sprintRaceEntry: ModeEntry = {
  id: "sprintrace",
  load: () => import("./client.ts"),
};
