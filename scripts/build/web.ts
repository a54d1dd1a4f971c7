import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzipSync } from "node:zlib";
import { gzipAsync as zopfli } from "@gfx/zopfli";
import preact from "@preact/preset-vite";
import { build } from "vite";
import { buildSettings } from "../../build-settings.config.ts";
import { PHONE_BUILD, withoutReferees } from "../../vite.config.ts";
import { CREDITS_FILE } from "../../src/screens/settings/credits-file.ts";
import { creditsJson, librariesIn, LIBRARY_LIST } from "./credits.ts";

const TEXT_FILE = /\.(js|css|html|json|otf|webmanifest)$/;

/** Brotli's best takes ten times as long, so it is kept for what players usually fetch. */
const SELDOM_FETCHED = /[\\/](moderation|camera)[\\/]|mode-text-/;

/** A browser takes only gzip over plain HTTP. Zopfli's is 4% smaller and far slower, so it is kept for the first word. */
const FIRST_WORD = /[\\/](index|play|words|quest)(-.{8}\.js|\.html)$/;
const BEST_QUALITY = 11;

async function writeCompressed(file: string, best: number): Promise<void> {
  const bytes = readFileSync(file);
  const quality = SELDOM_FETCHED.test(file) ? Math.min(best, 9) : best;
  const isFirst = best === BEST_QUALITY && FIRST_WORD.test(file);
  writeFileSync(`${file}.gz`, isFirst ? await zopfli(bytes, { numiterations: 1 }) : gzipSync(bytes, { level: 9 }));
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
  writeFileSync(`${file}.br`, await promisify(brotliCompress)(bytes, { params }));
}

/** Builds the app, with Brotli and gzip copies for the server to send. `version` overrides package.json's. */
export async function buildWeb(outDir = "dist/web", version?: string, brotliQuality = BEST_QUALITY): Promise<void> {
  const define = version ? { __VERSION__: JSON.stringify(version) } : {};
  const game = await build({ logLevel: "warn", build: { outDir, emptyOutDir: true, license: LIBRARY_LIST }, define });
  // Apart, so that what it shares with the game does not split the game's first file.
  const moderation = await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    define: { ...buildSettings(), ...define },
    plugins: [preact(), withoutReferees],
    build: {
      ...PHONE_BUILD,
      outDir,
      emptyOutDir: false,
      license: LIBRARY_LIST,
      assetsDir: "moderation/assets",
      // It reaches every mode for its replays, but opens no word list.
      rolldownOptions: { input: "admin.html", external: ["jschardet"] },
    },
  });
  // vite-plugin-pwa builds the service worker out of sight, so it is bundled once more for its list.
  const worker = await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: { write: false, minify: false, license: LIBRARY_LIST, rolldownOptions: { input: "src/sw.ts" } },
  });
  rmSync(join(outDir, LIBRARY_LIST.fileName));
  writeFileSync(join(outDir, CREDITS_FILE), creditsJson([game, moderation, worker].flatMap(librariesIn)));
  const texts = readdirSync(outDir, { recursive: true, encoding: "utf8" }).filter((name) => TEXT_FILE.test(name));
  await Promise.all(texts.map((name) => writeCompressed(join(outDir, name), brotliQuality)));
}
