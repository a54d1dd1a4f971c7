import { words } from "../../../../campaign/seasons/1/words.ts";
import { ENGLISH } from "../../../../languages/en.ts";
import { seasonOf } from "../season.ts";
import { speeches } from "./speeches.generated.ts";

// The campaign's words, so that a phone downloads one bank for both.
export const season = seasonOf(ENGLISH, words, speeches, (id) => id);
