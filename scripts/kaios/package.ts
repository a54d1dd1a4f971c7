import { readFileSync } from "node:fs";
import preact from "@preact/preset-vite";
import { zipSync } from "fflate";
import { build, type Rolldown } from "vite";
import { appIcon, toPng } from "../art/pictures.ts";
import { buildSettings, VERSION } from "../../build-settings.config.ts";
import { withoutReferees } from "../../vite.config.ts";
import { CREDITS_FILE } from "../../src/screens/settings/credits-file.ts";
import { creditsJson, installedLibrary, librariesIn, LIBRARY_LIST } from "../build/credits.ts";
import { buildDetector, DETECTOR_FILE, withDetectorApart } from "./detector.ts";
import { scriptForGecko48 } from "./gecko48.ts";
import { ICON_SIZES, listings, webappManifest, webManifest } from "./manifests.ts";

export interface PackageSettings {
  apiUrl: string;
  developer: string;
  ads?: { publisher: string; sdkFile: string; isTest: boolean; every?: number };
}

export type Generation = "2.5" | "3";
type Files = Record<string, Uint8Array | string>;

const ENTRY = "virtual:kaios-entry";

async function bundle(generation: Generation, { apiUrl, ads }: PackageSettings): Promise<Files> {
  const isOld = generation === "2.5";
  const built = (await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    define: buildSettings({
      target: "kaios",
      apiUrl,
      adsPublisher: ads?.publisher,
      adsTest: ads?.isTest,
      adsEvery: ads?.every,
    }),
    plugins: [
      preact(),
      withoutReferees,
      // Vite would emit the camera's worker even though nothing in a package reaches it.
      {
        name: "no-camera",
        enforce: "pre",
        load: (id) => (id.endsWith("/camera/Calibrate.tsx") ? "export const Calibrate = null;" : null),
      },
      isOld && withDetectorApart,
      {
        name: "kaios-entry",
        resolveId: (id) => (id.endsWith(ENTRY) ? ENTRY : null),
        load: (id) =>
          id === ENTRY ? `${isOld ? 'import "/src/platform/gecko48.ts";' : ""} import "/src/main.tsx";` : null,
      },
    ],
    build: {
      write: false,
      target: isOld ? "es2016" : "firefox79",
      cssTarget: "firefox48",
      cssCodeSplit: false,
      assetsInlineLimit: 0,
      modulePreload: false,
      license: LIBRARY_LIST,
      rolldownOptions: {
        input: ENTRY,
        // Vite turns valibot's unused /\p{Emoji}/u into a call of RegExp, which would stay, and throws in Gecko 48.
        treeshake: { manualPureFunctions: ["RegExp"] },
        output: { entryFileNames: "app.js", assetFileNames: "assets/[name][extname]", format: isOld ? "iife" : "es" },
      },
    },
  })) as Rolldown.RolldownOutput;

  const files: Files = Object.fromEntries(
    built.output.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]),
  );
  delete files[LIBRARY_LIST.fileName];
  const libraries = librariesIn(built);
  if (isOld) {
    const detector = await buildDetector();
    files[DETECTOR_FILE] = detector.code;
    files["app.js"] = await scriptForGecko48(files["app.js"] as string);
    libraries.push(...detector.libraries, installedLibrary("@babel/helpers"));
  }
  files[CREDITS_FILE] = creditsJson(libraries);
  return files;
}

function page(generation: Generation, hasAds: boolean): string {
  const scripts = [
    hasAds ? '<script id="ads" async src="/kaiads.js"></script>' : "",
    `<script ${generation === "2.5" ? "defer" : 'type="module"'} src="/app.js"></script>`,
  ];
  return readFileSync("index.html", "utf8")
    .replace(/\s*<link rel="(apple-touch-icon|icon|preload)".*/g, "")
    .replace(" vite-ignore", "")
    .replace("</head>", '  <link rel="stylesheet" href="/assets/style.css" />\n  </head>')
    .replace(/<script type="module".*/, scripts.join(""));
}

/** A zip with the manifest at its root, as the store takes it. */
export async function buildPackage(generation: Generation, settings: PackageSettings): Promise<Uint8Array> {
  const { ads, developer } = settings;
  const facts = { version: VERSION, developer, hasAds: ads !== undefined };
  const files = await bundle(generation, settings);
  files["index.html"] = page(generation, facts.hasAds);
  files["boot.js"] = readFileSync("public/boot.js");
  files["NOTICE.md"] = readFileSync("NOTICE.md");
  if (generation === "2.5") files["manifest.webapp"] = JSON.stringify(webappManifest(facts), null, 2);
  else {
    for (const lang of Object.keys(listings()))
      files[`manifest.${lang}.webmanifest`] = JSON.stringify(webManifest(facts, lang), null, 2);
    files["manifest.webmanifest"] = files["manifest.en-US.webmanifest"]!;
  }
  for (const size of ICON_SIZES) files[`icons/icon-${size}.png`] = toPng(appIcon(size, false));
  if (ads) files["kaiads.js"] = readFileSync(ads.sdkFile);
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])));
}
