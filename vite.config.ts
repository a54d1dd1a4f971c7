import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import preact from "@preact/preset-vite";
import { defineConfig, minifySync, type Plugin, type Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { buildSettings, DESCRIPTION } from "./build-settings.config.ts";
import { CHUNK_GROUPS, isOnDemand, isOnDemandAsset, MODE_CHUNKS } from "./scripts/build/chunks.ts";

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
        if (file.type === "chunk" && ["index", "play", "words", ...MODE_CHUNKS].includes(file.name))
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

/** By each game that is stored at the first visit: the files that its first word waits for, beside the app's own. */
function gameFiles(bundle: Rolldown.OutputBundle): Record<string, string[]> {
  const games = Object.values(bundle).flatMap((file) =>
    file.type === "chunk" && MODE_CHUNKS.includes(file.name) && !file.moduleIds.some(isOnDemand) ? [file] : [],
  );
  const isGames = (name: string): boolean => !(bundle[name] as Rolldown.OutputChunk).isEntry;
  return Object.fromEntries(games.map(({ name, fileName, imports }) => [name, [...imports.filter(isGames), fileName]]));
}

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
        .replace('id="app"', `id="app" data-script="${appPath}" data-games='${JSON.stringify(gameFiles(bundle!))}'`)
        .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${String(sheet.source).trim()}</style>`)
        .replace(/<script src="\/boot\.js"[^>]*>/, () => `<script>${boot}`);
    },
  },
};

const NO_REFEREE = "\0src/core/engine/no-referee";

/** Bots and cheat checks are for the server and the scripts. */
export const withoutReferees: Plugin = {
  name: "without-referees",
  enforce: "pre",
  resolveId: (source, importer) => (source === "./referee.ts" && importer?.endsWith("/mode.ts") ? NO_REFEREE : null),
  load: (id) => (id === NO_REFEREE ? "export {};" : null),
};

export default defineConfig({
  define: buildSettings(),
  build: {
    ...PHONE_BUILD,
    rolldownOptions: {
      output: {
        generatedCode: { symbols: false },
        codeSplitting: { groups: CHUNK_GROUPS },
        // The prefix keeps a mode out of the first visit's download; see src/sync/on-demand.ts.
        chunkFileNames: ({ moduleIds }) => `assets/${moduleIds.some(isOnDemand) ? "mode-" : ""}[name]-[hash].js`,
        assetFileNames: ({ names: [name] }) => `assets/${isOnDemandAsset(name!) ? "mode-" : ""}[name]-[hash][extname]`,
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
