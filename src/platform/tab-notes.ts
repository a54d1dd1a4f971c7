import { logged } from "./failures.ts";

// What one tab remembers through a reload, and forgets when it is closed.

type TabNote = "person" | "pupil" | "activeAtMs" | "recoveryCode" | "teacher" | "draft";

export function readTabNote(name: TabNote): string | undefined {
  try {
    return sessionStorage.getItem(`t9-wizard/${name}`) ?? undefined;
  } catch (error) {
    return logged("read the tab's notes")(error);
  }
}

export function writeTabNote(name: TabNote, value: string): void {
  try {
    sessionStorage.setItem(`t9-wizard/${name}`, value);
  } catch (error) {
    logged("write the tab's notes")(error);
  }
}
