import { hash } from "fast-sha256";
import { toHex } from "./hex.ts";

/**
 * The seed of a run started without a ticket. Nobody else can find ids that give it, so nobody else can submit the record.
 * `crypto.subtle` is missing on plain HTTP and in packaged KaiOS 2.5 apps.
 */
export function selfSeed(playerId: string, runId: string): string {
  const text = `t9-wizard/seed/${playerId}/${runId}`;
  return toHex(hash(Uint8Array.from(text.split(""), (character) => character.charCodeAt(0))).subarray(0, 16));
}
