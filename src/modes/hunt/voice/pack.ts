import { logged, within } from "../../../platform/failures.ts";
import type { Store } from "../../../storage/store.ts";
import { downloadAudio, type Range } from "./download.ts";
import { packPath, type PackIndex, type PackName } from "./pack-index.ts";

/** A pack is fetched and stored in parts of whole clips, so that a lost connection loses little. */
const PART_BYTES = 96_000;
/** The English pack in one piece, as older versions stored it. */
const WHOLE_PACK_KEY = "hunt/voice";
const SLOW_STORE_MS = 15_000;

interface Stored {
  bytes: ArrayBuffer;
}

/** One voice pack on this device. A clip is read from its stored part, or else fetched by itself. */
export class Pack {
  private readonly clips = new Map<string, { range: Range; part: Range; wordStartMs: number | undefined }>();
  private readonly parts: Range[] = [];
  private readonly size: number = 0;
  /** Parts that storage has not taken. */
  private readonly unstored = new Map<Range, ArrayBuffer>();
  private readonly folder: string;
  private listing: Promise<Set<string>> | undefined;

  constructor(
    private readonly name: PackName,
    private readonly index: PackIndex,
    private readonly store: Store,
  ) {
    this.folder = `${WHOLE_PACK_KEY}/${name}/`;
    let part: [number, number] | undefined;
    for (const [clip, bytes] of Object.entries(index.clips)) {
      const range = [this.size, (this.size += bytes)] as const;
      if (!part || range[1] - part[0] > PART_BYTES) this.parts.push((part = [range[0], 0]));
      part[1] = range[1];
      this.clips.set(clip.toLowerCase(), { range, part, wordStartMs: index.wordStarts?.[clip] });
    }
  }

  has(clip: string): boolean {
    return this.clips.has(clip.toLowerCase());
  }

  /** See `PackIndex.wordStarts`. Undefined for a clip of the word alone. */
  wordStartMs(clip: string): number | undefined {
    return this.clips.get(clip.toLowerCase())?.wordStartMs;
  }

  /** The clip's MP3, if its part is on the device. */
  async read(clip: string): Promise<ArrayBuffer | undefined> {
    const { range, part } = this.clips.get(clip.toLowerCase())!;
    await this.storedIds();
    const bytes =
      this.unstored.get(part) ??
      (await within(this.store.get<Stored>(this.folder + this.idOf(part))).catch(logged("read the voice pack")))?.bytes;
    return bytes?.slice(range[0] - part[0], range[1] - part[0]);
  }

  fetch(clip: string): Promise<ArrayBuffer> {
    return this.download(this.clips.get(clip.toLowerCase())!.range);
  }

  /** Fetches one part that the device lacks: that of the earliest of `firstClips`, or else the pack's earliest. */
  async fetchNextPart(firstClips: readonly string[]): Promise<void> {
    const [next] = await this.lacking(firstClips);
    if (next) await this.keep(next, await this.download(next));
  }

  /** How much of the pack is on the device, from 0 to 1. */
  async share(): Promise<number> {
    return 1 - (await this.lacking([])).length / this.parts.length;
  }

  private async lacking(firstClips: readonly string[]): Promise<Range[]> {
    const stored = await this.storedIds();
    const first = firstClips.map((clip) => this.clips.get(clip.toLowerCase())?.part ?? this.parts[0]!);
    return Array.from(new Set([...first, ...this.parts])).filter(
      (part) => !stored.has(this.idOf(part)) && !this.unstored.has(part),
    );
  }

  private idOf([start, end]: Range): string {
    return `${this.index.id}/${start}-${end}`;
  }

  private async download(range: Range): Promise<ArrayBuffer> {
    // The range is in the address too, since a browser's cache makes requests for one address wait for each other.
    const { bytes, total } = await downloadAudio(`${__API_URL__}/${packPath(this.name)}?${this.idOf(range)}`, range);
    const isWhole = bytes.byteLength === this.size;
    // Another version's pack would speak the wrong words.
    if (total !== this.size || (!isWhole && bytes.byteLength !== range[1] - range[0]))
      throw new Error("The server has another version of the voice pack."); // not a message: it is only logged
    if (!isWhole) return bytes;
    await this.keepWhole(bytes, await this.storedIds());
    return bytes.slice(...range);
  }

  private async keep(part: Range, bytes: ArrayBuffer, stored?: Set<string>): Promise<void> {
    const ids = stored ?? (await this.storedIds());
    this.unstored.set(part, bytes);
    await within(this.store.put(this.folder + this.idOf(part), { bytes }), SLOW_STORE_MS).then(() => {
      ids.add(this.idOf(part));
      this.unstored.delete(part);
    }, logged("keep the voice pack"));
  }

  private async keepWhole(bytes: ArrayBuffer, stored: Set<string>): Promise<void> {
    await Promise.all(this.parts.map((part) => this.keep(part, bytes.slice(...part), stored)));
  }

  private storedIds(): Promise<Set<string>> {
    return (this.listing ??= this.tidy().catch((error: unknown) => logged("list the voice pack")(error) ?? new Set()));
  }

  /** Lists the stored parts, once those of other versions are gone and a pack in one piece has been cut up. */
  private async tidy(): Promise<Set<string>> {
    const { store, folder } = this;
    const wanted = new Set(this.parts.map((part) => this.idOf(part)));
    const stored = new Set(await within(store.ids(folder)));
    for (const id of stored) if (!wanted.has(id) && stored.delete(id)) await within(store.remove(folder + id));
    const whole =
      this.name === "en" && (await within(store.get<Stored & { id: string }>(WHOLE_PACK_KEY), SLOW_STORE_MS));
    if (!whole) return stored;
    if (whole.id === this.index.id) await this.keepWhole(whole.bytes, stored);
    if (this.unstored.size === 0) await within(store.remove(WHOLE_PACK_KEY));
    return stored;
  }
}
