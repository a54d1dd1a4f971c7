import { phrase } from "../../core/languages/phrase.ts";
import type { ModeEntry } from "../client.ts";
import { sprintEntry } from "../sprint/entry.ts";

export const dailySprintEntry: ModeEntry = {
  id: "dailysprint",
  about: phrase("A minute of common words"),
  load: sprintEntry.load,
};
