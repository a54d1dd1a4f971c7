import type { ModeEntry } from "../client.ts";

/** It has no place on the menu. Its stored runs open, replay and play on. */
export const practiceEntry: ModeEntry = { id: "practice", load: () => import("./client.ts") };
