import type { Classwork } from "./classwork.ts";
import { ENTRIES } from "./index.ts";

// An export's name, not a message.
const FILES = import.meta.glob<Classwork>("./*/classwork.ts", { eager: true, import: "CLASSWORK" });

/** In the menu's order. A mode that is not here is closed to pupils. */
export const CLASSWORKS: Classwork[] = ENTRIES.map(({ id }) => FILES[`./${id}/classwork.ts`]!).filter(Boolean);
