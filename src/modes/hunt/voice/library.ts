import { signal } from "@preact/signals";
import type { HuntLanguage } from "../../../core/hunt/languages.ts";
import { logged, within } from "../../../platform/failures.ts";
import type { Store } from "../../../storage/store.ts";
import type { PackIndex, PackName } from "./pack-index.ts";
import { Pack } from "./pack.ts";
import carriers from "./packs/carriers.json";
import en from "./packs/en.json";
import es from "./packs/es.json";
import fr from "./packs/fr.json";
import pt from "./packs/pt.json";

const INDEXES: Record<PackName, PackIndex> = { carriers, en, es, pt, fr };
/** How long a round waits for a clip that is not on the device, and how long once the last one came too late. */
const PATIENT_MS = 8000;
const IMPATIENT_MS = 1000;

/** The device's voice packs, and the one download that fills them. */
export class Library {
  /** From 0 to 1 while a pack downloads. */
  readonly progress = signal<number | null>(null);
  private readonly packs = new Map<PackName, Pack>();
  /** The newest first. */
  private wanted: { language: HuntLanguage; firstWords: readonly string[] }[] = [];
  private filling: Promise<void> | undefined;
  private urgent: Promise<unknown> = Promise.resolve();
  private waitMs = PATIENT_MS;

  constructor(private readonly store: Store) {}

  pack(name: PackName): Pack {
    if (!this.packs.has(name)) this.packs.set(name, new Pack(name, INDEXES[name], this.store));
    return this.packs.get(name)!;
  }

  /** Undefined if it cannot be had in time. */
  async clip(name: PackName, clip: string): Promise<ArrayBuffer | undefined> {
    const pack = this.pack(name);
    const stored = await pack.read(clip);
    if (stored) return stored;
    const fetching = pack.fetch(clip);
    // The connection is back, or was there all along.
    fetching.then(() => ((this.waitMs = PATIENT_MS), this.resume()), logged("fetch a spoken word"));
    const waiting = within(fetching, this.waitMs).catch((error: unknown) => {
      this.waitMs = IMPATIENT_MS;
      return logged("wait for a spoken word")(error);
    });
    this.urgent = Promise.all([this.urgent, waiting]).then(() => undefined);
    return waiting;
  }

  /** Fetches all of a language's pack, from `firstWords` on, ahead of any other. Resolves with whether all of it is here. */
  async fill(language: HuntLanguage, firstWords: readonly string[]): Promise<boolean> {
    const isOther = (each: { language: HuntLanguage }): boolean => each.language !== language;
    this.wanted = [{ language, firstWords }, ...this.wanted.filter(isOther)];
    await this.resume();
    return this.wanted.every(isOther);
  }

  private resume(): Promise<void> {
    return (this.filling ??= this.fetchParts()
      .catch(logged("fetch the voice pack, so other voices speak"))
      .then(() => {
        this.filling = undefined;
        this.progress.value = null;
      }));
  }

  private async fetchParts(): Promise<void> {
    while (this.wanted.length > 0) {
      // A word that a child is waiting for has the line to itself.
      await this.urgent;
      const wanted = this.wanted[0]!;
      const [carriers, words] = [this.pack("carriers"), this.pack(wanted.language)];
      const share = await words.share();
      if (share < 1) this.progress.value = share;
      if ((await carriers.share()) < 1) await carriers.fetchNextPart([]);
      else if (share < 1) await words.fetchNextPart(wanted.firstWords);
      else this.wanted = this.wanted.filter((each) => each !== wanted);
    }
  }
}

const libraries = new WeakMap<Store, Library>();

/** One for each device's store, so that leaving Word Hunt and coming back starts no second download. */
export function libraryOf(store: Store): Library {
  if (!libraries.has(store)) libraries.set(store, new Library(store));
  return libraries.get(store)!;
}
