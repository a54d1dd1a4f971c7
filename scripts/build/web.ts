import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "vite";

/** Builds the app, with Brotli and gzip copies for the server to send. `version` overrides package.json's. */
export async function buildWeb(outDir = "dist/web", version?: string): Promise<void> {
  await build({
    logLevel: "warn",
    build: { outDir, emptyOutDir: true },
    define: version ? { __VERSION__: JSON.stringify(version) } : {},
  });
  for (const name of readdirSync(outDir, { recursive: true, encoding: "utf8" })) {
    if (!/\.(js|css|html|otf|webmanifest)$/.test(name)) continue;
    const file = join(outDir, name);
    const bytes = readFileSync(file);
    writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
    writeFileSync(`${file}.br`, brotliCompressSync(bytes));
  }
}
