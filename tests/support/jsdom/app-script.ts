import { writeFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";
import { buildSettings } from "../../../build-settings.config.ts";

const MODULE = "virtual:app-script";

/** Gives tests the path of the whole app as one script, so that each tab runs its own copy. Watching follows its sources. */
export const appScript: Plugin = {
  name: "app-script",
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
  async load(id) {
    if (id !== `\0${MODULE}`) return null;
    const { output } = (await build({
      configFile: false,
      logLevel: "error",
      publicDir: false,
      define: buildSettings(),
      build: {
        write: false,
        minify: false,
        modulePreload: false,
        assetsInlineLimit: 0,
        rolldownOptions: { input: "src/main.tsx", output: { format: "iife" } },
      },
    })) as Rolldown.RolldownOutput;
    const [{ code, moduleIds }] = output;
    for (const source of moduleIds) if (isAbsolute(source) && source.includes("/src/")) this.addWatchFile(source);
    const path = join(process.env.T9_SCRATCH!, `app-${Date.now()}.js`);
    writeFileSync(path, code);
    return `export default ${JSON.stringify(path)};`;
  },
};
