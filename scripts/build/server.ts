import { chmodSync, rmSync } from "node:fs";
import { build } from "vite";

export async function buildServer(): Promise<void> {
  rmSync("dist/server", { recursive: true, force: true });
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: {
      ssr: true,
      target: "node20",
      emptyOutDir: false,
      license: { fileName: "server/LICENSES.md" },
      rolldownOptions: {
        input: {
          server: "server/main.ts",
          "voice-worker": "server/voice/worker.ts",
          "server/pglite-worker": "server/db/pglite-worker.ts",
        },
        output: { entryFileNames: "[name].js", chunkFileNames: "server/[name]-[hash].js" },
      },
    },
    // The first is CommonJS, whose named exports Node cannot see. The rest write PNGs, and a host does not install them.
    ssr: { noExternal: ["fast-sha256", "fast-png", "fflate", "iobuffer"] },
  });
  chmodSync("dist/server.js", 0o755);
}
