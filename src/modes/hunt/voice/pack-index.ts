import type { HuntLanguage } from "../../../core/hunt/languages.ts";

/** Each language's words, and what is said before a word in all of them. */
export type PackName = HuntLanguage | "carriers";

/** A pack is MP3 clips, joined. Its index names them in order. */
export interface PackIndex {
  version: number;
  /** A hash of the pack. */
  id: string;
  /** The bytes of each clip. */
  clips: Record<string, number>;
  /** For a clip that begins with the carrier for finding: the millisecond at which its word starts, or 0 if it cannot be cut. */
  wordStarts?: Record<string, number>;
}

export const packPath = (name: PackName): string => `voice/${name === "en" ? "pack" : name}.mp3`;
