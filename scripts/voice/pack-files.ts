import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { packPath, type PackIndex, type PackName } from "../../src/modes/hunt/voice/pack-index.ts";

export type Clips = Map<string, { mp3: Buffer; wordStartMs?: number }>;

const indexPath = (name: PackName): string => `src/modes/hunt/voice/packs/${name}.json`;

/** Empty if the pack has never been rendered. */
export function readPack(name: PackName): Clips {
  if (!existsSync(indexPath(name))) return new Map();
  const { clips, wordStarts } = JSON.parse(readFileSync(indexPath(name), "utf8")) as PackIndex;
  const pack = readFileSync(`public/${packPath(name)}`);
  let start = 0;
  return new Map(
    Object.entries(clips).map(([clip, bytes]) => [
      clip,
      { mp3: pack.subarray(start, (start += bytes)), wordStartMs: wordStarts?.[clip] },
    ]),
  );
}

/** Returns the pack's size in bytes. */
export function writePack(name: PackName, clips: Clips): number {
  const entries = [...clips];
  const pack = Buffer.concat(entries.map(([, { mp3 }]) => mp3));
  const starts = entries.flatMap(([clip, { wordStartMs }]) =>
    wordStartMs === undefined ? [] : [[clip, wordStartMs] as const],
  );
  const index: PackIndex = {
    version: 1,
    id: createHash("sha256").update(pack).digest("hex").slice(0, 12),
    clips: Object.fromEntries(entries.map(([clip, { mp3 }]) => [clip, mp3.length])),
    wordStarts: starts.length > 0 ? Object.fromEntries(starts) : undefined,
  };
  writeFileSync(`public/${packPath(name)}`, pack);
  writeFileSync(indexPath(name), `${JSON.stringify(index)}\n`);
  return pack.length;
}
