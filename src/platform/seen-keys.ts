import { logged } from "./failures.ts";

// The layout belongs to the device, whoever plays on it. Only what each key types is kept, and no order or count.
const STORAGE_KEY = "t9-wizard-keys";

let seen: Record<string, string> | undefined;

/** What this keyboard's keys have typed with no modifier, by their code: `{ KeyQ: "a" }` on AZERTY. */
export function seenKeys(): Record<string, string> {
  try {
    seen ??= { ...(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}") as Record<string, string>) };
  } catch (error) {
    logged("read the keyboard's layout")(error);
  }
  return (seen ??= {});
}

export function noteKey(code: string, character: string): void {
  if (seenKeys()[code] === character) return;
  seenKeys()[code] = character;
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(seen));
  } catch (error) {
    logged("keep the keyboard's layout")(error);
  }
}
