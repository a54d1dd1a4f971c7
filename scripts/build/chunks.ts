import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Paths below src/, or their beginnings, by the name of the chunk that takes them and all that they import. */
type ChunkFiles = Record<string, string[] | undefined>;

/** A mode's download.json. */
interface Download {
  /** Any name but those of `SHARED_CHUNKS` is a chunk of the mode's own, which its first word waits for. */
  chunks?: ChunkFiles;
  /** Chunks that the mode fetches once play has begun. They are stored at the first visit. */
  later?: ChunkFiles;
  /** The chunks of other modes that it builds on, whose files its own must not take. */
  after?: string[];
  /** In a mode that `isOnDemand`: its files that shared screens use, which are stored at the first visit. */
  precached?: string[];
  /** Its folders of public/. Their files are kept offline once they have been used. */
  folders?: string[];
}

/** What every T9 game plays with. Each one's own view and art go in its own chunk. */
const T9_FILES = [
  ...["PlayScreen", "live-field", "reports", "art/scenery", "art/wood-tune"].map((file) => `modes/t9/${file}`),
  ...["hud", "speech", "sprites", "words"].map((file) => `modes/t9/view/${file}.`),
  ...["display-list", "art/shapes"].map((file) => `canvas/${file}`),
];

/** Several games use these. In one game's chunk, they would make the others download it. */
const SMALL_SHARED_FILES = [
  ...["random", "no-referee", "highlights", "ratio"].map((file) => `core/engine/${file}`),
  ...["letter-text", "rich"].map((file) => `ui/${file}`),
];

/** Few files, each for one moment: on a slow phone each request costs more than its bytes. The first to reach a file takes it. */
const SHARED_CHUNKS = {
  play: ["screens/play/pages", ...T9_FILES, ...SMALL_SHARED_FILES],
  words: ["core/languages/en.", "core/t9/typing", "core/t9/coasting"],
  // Apart from the packs, which import the game: its files take their texts from the catalogue as they load.
  languages: ["app/languages", "core/languages/catalogues."],
  packs: ["core/languages/pack.", "core/languages/packs."],
  reader: ["modes/t9/FieldReader"],
  checks: ["sync/answer-checks"],
  sync: ["sync/scheduler", "sync/request"],
};
const RESULT_FILES = [
  "screens/results/pages",
  "screens/boards/pages",
  "app/finish",
  "screens/play/ghost",
  "screens/play/retiring",
  "modes/t9/result",
];
/** The rest of what is stored at the first visit. The worker's registration and the conversion come too early to wait for it. */
const MORE_FILES = /src\/(screens\/|modes\/|storage\/rebuilding|sync\/(?!on-demand)|app\/sync-texts|ui\/Picture)/;
/** Other languages, the libraries for files, friends, and a teacher's screens. */
const ON_DEMAND_FILES =
  /node_modules\/(jschardet|papaparse|uqr)\/|src\/(core\/languages\/[a-z]{2}\/|screens\/(friends|class\/teacher)\/|ui\/(QrCode|ShareButtons|lists\/(?!file-forms)))/;
/** What the shell reads of any mode, whether or not it has been opened. */
const SHELL_FILES = ["entry.", "tile.", "own-data.", "synced.", "sentences.", "classwork."];

const MODES = readdirSync("src/modes", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => {
    const read = (file: string): string | undefined => {
      const path = join("src/modes", name, file);
      return existsSync(path) ? readFileSync(path, "utf8") : undefined;
    };
    const {
      chunks = {},
      later = {},
      after = [],
      precached = [],
      folders = [],
    } = JSON.parse(read("download.json") ?? "{}") as Download;
    const folder = `modes/${name}/`;
    const isOnDemand = (read("entry.ts") ?? read("entry.tsx"))?.includes("isOnDemand: true");
    return {
      folder,
      chunks,
      later,
      after,
      isOnDemand,
      folders,
      precached: [...precached, ...SHELL_FILES.map((file) => folder + file)],
    };
  });

export const MODE_FOLDERS = MODES.flatMap(({ folders }) => folders);

const isAmong = (id: string, paths: string[]): boolean => paths.some((path) => id.includes(`src/${path}`));

/** Whether the module stays out of the first visit's download. */
export function isOnDemand(id: string): boolean {
  return (
    ON_DEMAND_FILES.test(id) ||
    MODES.some((mode) => mode.isOnDemand && isAmong(id, [mode.folder]) && !isAmong(id, mode.precached))
  );
}

/** The chunks that a mode's first word waits for, beside the shared ones. A mode's comes after those that it builds on. */
export const MODE_CHUNKS = [
  ...new Set(MODES.flatMap(({ chunks, after }) => [...after, ...Object.keys(chunks)])),
].filter((name) => !(name in SHARED_CHUNKS) && name !== "results");

const CHUNK_FILES: ChunkFiles = {
  ...SHARED_CHUNKS,
  ...Object.fromEntries(MODE_CHUNKS.map((name) => [name, []])),
  ...Object.fromEntries(MODES.flatMap(({ later }) => Object.entries(later))),
  letters: ["modes/t9/LetterKeys"],
  results: RESULT_FILES,
  progress: ["screens/progress/pages"],
};

export const CHUNK_GROUPS = [
  { name: "index", tags: ["$initial" as const] },
  ...Object.entries(CHUNK_FILES).map(([name, shared = []]) => {
    const paths = [...shared, ...MODES.flatMap(({ chunks }) => chunks[name] ?? [])];
    return { name, test: (id: string) => isAmong(id, paths) };
  }),
  { name: "more", test: (id: string) => MORE_FILES.test(id) && !isOnDemand(id) },
].map((group, index, { length }) => ({ ...group, priority: length - index }));

/** A style sheet is named after its chunk, and is stored at the first visit if that is. */
export function isOnDemandAsset(name: string): boolean {
  return name.endsWith(".css")
    ? !CHUNK_GROUPS.some((group) => name === `${group.name}.css`)
    : name.startsWith("spellbook-");
}
