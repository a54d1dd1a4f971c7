import type { ModeEntry } from "../client.ts";
import { waveText } from "../t9/stage-text.ts";
import art from "./tile.png";
import { phrase } from "../../core/languages/phrase.ts";

declare module "../../app/route.ts" {
  interface Routes {
    quest: object;
    "quest/book": { page?: "relics" | "enemies" | "worlds" };
    "quest/unlocks": object;
    "quest/feats": object;
    "quest/curses": object;
    /** After it comes the result of `run`, if one is given. */
    "quest/ending": { run?: string };
  }
}

export const questEntry: ModeEntry = {
  id: "quest",
  mainGame: { art },
  about: phrase("Spells, at your pace"),
  stageText: waveText,
  load: () => import("./client.ts"),
};
