import { build, type Plugin, type Rolldown } from "vite";
import { librariesIn, LIBRARY_LIST, type Library } from "../build/credits.ts";
import { forGecko48, scriptForGecko48 } from "./gecko48.ts";

// Gecko 48 has no modules, so the 2.5 package is one script, which a phone parses at each launch.
// jschardet is over a megabyte, so it has a script of its own, which is loaded when a text file is opened.

export const DETECTOR_FILE = "jschardet.js";

const STAND_IN = "\0jschardet-stand-in";
const STAND_IN_CODE = `
  export const detect = (bytes, options) => window.jschardet.detect(bytes, options);
  export const loadDetector = () => new Promise((resolve, reject) => {
    if (window.jschardet) return resolve();
    const onerror = () => reject(new Error("${DETECTOR_FILE} could not be loaded."));
    document.head.appendChild(Object.assign(document.createElement("script"), { src: "/${DETECTOR_FILE}", onload: resolve, onerror }));
  });`;
const IMPORT_OF_USER = /import\("[./]+\/storage\/text\.ts"\)/g;

/** Leaves jschardet out of the app, and loads its script before the one module that uses it is handed out. */
export const withDetectorApart: Plugin = {
  name: "detector-apart",
  enforce: "pre",
  resolveId: (source) => (source === "jschardet" ? STAND_IN : null),
  load: (id) => (id === STAND_IN ? STAND_IN_CODE : null),
  transform(code) {
    const waiting = code.replace(IMPORT_OF_USER, "loadDetector().then(() => $&)");
    return waiting === code ? null : `import { loadDetector } from "jschardet";${waiting}`;
  },
};

export async function buildDetector(): Promise<{ code: string; libraries: Library[] }> {
  const entry = "virtual:detector";
  const built = (await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    plugins: [
      {
        name: "detector",
        resolveId: (id) => (id.endsWith(entry) ? entry : null),
        load: (id) => (id === entry ? 'import { detect } from "jschardet"; window.jschardet = { detect };' : null),
        // Vite would turn jschardet's /\p{L}/u into a call of RegExp, which Babel cannot lower and Gecko 48 refuses.
        transform: (code, id) => (id.includes("/jschardet/") ? forGecko48(code, "module") : null),
      },
    ],
    build: {
      write: false,
      target: "es2016",
      modulePreload: false,
      license: LIBRARY_LIST,
      rolldownOptions: { input: entry, output: { format: "iife" } },
    },
  })) as Rolldown.RolldownOutput;
  return { code: await scriptForGecko48(built.output[0].code), libraries: librariesIn(built) };
}
