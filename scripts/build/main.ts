import { chmodSync, rmSync } from "node:fs";
import { build } from "vite";
import { buildWeb } from "./web.ts";

await buildWeb();

rmSync("dist/server", { recursive: true, force: true });
await build({
  configFile: false,
  logLevel: "warn",
  publicDir: false,
  build: {
    ssr: "server/main.ts",
    target: "node20",
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: "server.js", chunkFileNames: "server/[name]-[hash].js" } },
  },
  // It is CommonJS, whose named exports Node cannot see.
  ssr: { noExternal: ["fast-sha256"] },
});
chmodSync("dist/server.js", 0o755);
