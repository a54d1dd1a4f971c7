/** At the root of each build. scripts/build/credits.ts writes it. */
export const CREDITS_FILE = "credits.json";

export interface Licence {
  name: string;
  /** Its short name, such as "MIT". */
  terms?: string;
  text: string;
}

export interface Credits {
  /** The words, fonts and other data, from NOTICE.md's table. */
  sources: { what: string; from: string; terms: string }[];
  /** NOTICE.md's sections. */
  notices: Licence[];
  libraries: Licence[];
}
