import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path/posix";
import preact from "@preact/preset-vite";
import { defineConfig, minifySync, type Plugin, type Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { buildSettings, DESCRIPTION } from "./build-settings.config.ts";

const icons = [192, 512].flatMap((size) => [
  { src: `icons/icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" },
  { src: `icons/maskable-${size}.png`, sizes: `${size}x${size}`, type: "image/png", purpose: "maskable" },
]);

export const PHONE_BUILD = {
  outDir: "dist/web",
  target: "firefox84",
  cssTarget: "firefox48",
  // The content policy allows no data: URLs.
  assetsInlineLimit: 0,
  modulePreload: { polyfill: false },
  // jschardet, which is fetched only to open a file.
  chunkSizeWarningLimit: 1200,
};

/** Has Chrome compile the menu's and the run's file while they download, off the main thread. It must be the first line. */
const compileEagerly: Plugin = {
  name: "compile-eagerly",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === "chunk" && ["index", "play", "campaign", "words"].includes(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

/** Puts the menu into the page, where boot.js shows it while the app's script loads. */
const firstPaint: Plugin = {
  name: "first-paint",
  apply: "build",
  transformIndexHtml: {
    order: "pre",
    handler(html) {
      const menus = execFileSync(process.execPath, ["--import", "tsx", "scripts/build/first-paint.ts"]).toString();
      return html.replace("<noscript>", () => `${menus}<noscript>`);
    },
  },
};

/** Puts the styles and boot.js into the page too, so that its first paint waits for no other file. boot.js fetches the app. */
const selfContained: Plugin = {
  name: "self-contained",
  apply: "build",
  transformIndexHtml: {
    order: "post",
    handler(html, { bundle, chunk }) {
      const sheets = chunk!.viteMetadata!.importedCss;
      const [name] = sheets;
      const sheet = bundle![name!] as Rolldown.OutputAsset;
      sheets.clear();
      delete bundle![name!];
      const boot = minifySync("boot.js", readFileSync("public/boot.js", "utf8"), { compress: false }).code;
      const [appTag, appPath] = /<script type="module"[^>]* src="([^"]+)"><\/script>/.exec(html)!;
      return html
        .replace(appTag, "")
        .replace('id="app"', `id="app" data-script="${appPath}"`)
        .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${String(sheet.source).trim()}</style>`)
        .replace(/<script src="\/boot\.js"[^>]*>/, () => `<script>${boot}`);
    },
  },
};

const NO_REFEREE = "\0no-referee";

/** Bots and cheat checks are for the server and the scripts. */
export const withoutReferees: Plugin = {
  name: "without-referees",
  enforce: "pre",
  resolveId: (source, importer) => (source === "./referee.ts" && importer?.endsWith("/mode.ts") ? NO_REFEREE : null),
  load: (id) => (id === NO_REFEREE ? "export {};" : null),
};

/** A mode whose entry says so stays out of the first visit's download, as do other languages, the libraries for files, and friends. */
const ON_DEMAND_FOLDERS = readdirSync("src/modes", { recursive: true, encoding: "utf8" })
  .filter((file) => /entry\.tsx?$/.test(file))
  .map((file) => `src/modes/${file.replace(/\\/g, "/")}`)
  .filter((entry) => readFileSync(entry, "utf8").includes("isOnDemand: true"))
  .map((entry) => `/${dirname(entry)}/`);
const isOnDemand = (id: string): boolean =>
  /node_modules\/(jschardet|papaparse)\/|src\/core\/languages\/[a-z]{2}\//.test(id) ||
  /node_modules\/uqr\/|src\/(screens\/friends\/|ui\/(QrCode|ShareButtons))/.test(id) ||
  (ON_DEMAND_FOLDERS.some((folder) => id.includes(folder)) &&
    !/\/((entry|own-data|synced)\.tsx?|tile\.png)$|\/(stored|gate)\//.test(id));

const ON_DEMAND_ASSETS = /^(?!index\.|quest\.).*\.css$|^spellbook-/;

const PLAY_FILES = /src\/(screens\/play\/pages|modes\/campaign\/client)|no-referee/;
const QUEST_FILES = /src\/(modes\/(daily)?quest\/client|core\/(daily)?quest\/(rules|course|seasons\/\d+\/tuning))/;
const CAMPAIGN_FILES = /src\/core\/campaign\/(rules|seasons\/1\/index)/;
const RESULT_FILES =
  /src\/(screens\/(results|boards)\/pages|core\/quest\/progress\/digest|modes\/quest\/(outfit|between\/Tale))/;
const OTHER_FILES = /src\/(screens\/|modes\/|storage\/(conversion|rebuilding)|sync\/|app\/sync-texts|ui\/Picture)/;

export default defineConfig({
  define: buildSettings(),
  build: {
    ...PHONE_BUILD,
    rolldownOptions: {
      output: {
        generatedCode: { symbols: false },
        // Few files, each for one moment: on a slow phone each request costs more than its bytes.
        codeSplitting: {
          groups: [
            { name: "index", priority: 4, tags: ["$initial"] },
            { name: "play", priority: 3, test: PLAY_FILES },
            {
              name: "words",
              priority: 2.5,
              test: /seasons\/1\/words\.ts|languages\/en\.ts|core\/(t9\/(typing|coasting)|engine\/random)/,
            },
            // Apart from the packs, which import the game: its files take their texts from the catalogue as they load.
            { name: "languages", priority: 2.5, test: /src\/(app\/languages|core\/languages\/catalogues\.)/ },
            { name: "packs", priority: 2.4, test: /src\/core\/languages\/packs?\./ },
            { name: "sync", priority: 2.2, test: /src\/sync\/(scheduler|request)/ },
            { name: "campaign", priority: 2, test: CAMPAIGN_FILES },
            { name: "quest", priority: 2, test: QUEST_FILES },
            { name: "results", priority: 1, test: RESULT_FILES },
            { name: "more", test: (id) => OTHER_FILES.test(id) && !isOnDemand(id) },
          ],
        },
        // The prefix keeps a mode out of the first visit's download; see src/sync/on-demand.ts.
        chunkFileNames: ({ moduleIds }) => `assets/${moduleIds.some(isOnDemand) ? "mode-" : ""}[name]-[hash].js`,
        assetFileNames: ({ names: [name] }) =>
          `assets/${ON_DEMAND_ASSETS.test(name!) ? "mode-" : ""}[name]-[hash][extname]`,
      },
    },
  },
  worker: { rolldownOptions: { output: { entryFileNames: "assets/mode-[name]-[hash].js" } } },
  server: { proxy: { "/api": { target: `http://127.0.0.1:${process.env.PORT ?? 3000}`, ws: true } } },
  plugins: [
    preact(),
    withoutReferees,
    compileEagerly,
    firstPaint,
    selfContained,
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src",
      filename: "sw.ts",
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["index.html", "assets/*.{js,css,png,otf}", "icons/icon-32.png"],
        globIgnores: ["assets/mode-*"],
      },
      manifest: {
        id: "/",
        name: "T9 Wizard",
        short_name: "T9 Wizard",
        description: DESCRIPTION,
        categories: ["games", "education"],
        display: "standalone",
        background_color: "#0d0a2b",
        theme_color: "#0d0a2b",
        icons,
        screenshots: [
          {
            src: "screenshots/touch.png",
            sizes: "1170x2532",
            type: "image/png",
            form_factor: "narrow",
            label: "A wave, with the on-screen keypad",
          },
          {
            src: "screenshots/desktop.png",
            sizes: "1280x800",
            type: "image/png",
            form_factor: "wide",
            label: "A boss fight",
          },
        ],
      },
    }),
  ],
});
