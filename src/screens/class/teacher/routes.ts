/** What a teacher confirms first. `of` names the pupil, teacher, list or work. */
export type Change = "reset" | "remove" | "move" | "code" | "teacher" | "list" | "work" | "class";

declare module "../../../app/route.ts" {
  interface Routes {
    "teacher/new": object;
    "teacher/join": object;
    /** `week` is its Monday, and this week's unless given. */
    "teacher/class": { id: string; week?: string };
    "teacher/works": { id: string };
    "teacher/work": { id: string; work: string };
    /** Sets new work, perhaps on `list`, or changes `work`. */
    "teacher/set": { id: string; work?: string; list?: string };
    "teacher/lists": { id: string };
    /** A new one unless `list` is given. */
    "teacher/list": { id: string; list?: string };
    "teacher/pupils": { id: string };
    "teacher/add": { id: string };
    "teacher/pupil": { id: string; pupil: string; week?: string };
    "teacher/card": { id: string; pupil: string };
    /** `of` holds pupils' ids, with commas. Everyone's unless given. */
    "teacher/cards": { id: string; of?: string };
    "teacher/settings": { id: string };
    "teacher/confirm": { id: string; change: Change; of?: string; into?: string };
  }
}
