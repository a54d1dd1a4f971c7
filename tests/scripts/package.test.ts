import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, spawnServer } from "../../scripts/harness/server-process.ts";
import { copyOfProject, run } from "../support/checkout.ts";
import { runScoring } from "../support/runs.ts";
import { clientOf, freshDataDir } from "../support/servers.ts";

const SOURCES = {
  "npm pack": async () => {
    const folder = scratchFolder();
    await run(".", "npm", "pack", "--ignore-scripts", "--pack-destination", folder);
    return join(folder, (await run(folder, "ls")).trim());
  },
  "a local git URL": async () => {
    const folder = await copyOfProject();
    await run(
      folder,
      "sh",
      "-c",
      "git init -q && git add -A && git -c user.name=test -c user.email=test@example.org commit -qm test",
    );
    return `git+file://${folder}`;
  },
};

// The git URL installs every development package and builds, which takes minutes.
test.each(process.env.THOROUGH ? Object.keys(SOURCES) : ["npm pack"])(
  "installed from %s outside the checkout, t9-wizard serves the game and ranks a Quest run",
  { timeout: 480_000 },
  async (source) => {
    const home = scratchFolder();
    writeFileSync(join(home, "package.json"), "{}");
    await run(home, "npm", "install", "--prefer-offline", "--no-audit", await SOURCES[source]());
    const server = await spawnServer({ DATA_DIR: freshDataDir() }, [join(home, "node_modules/.bin/t9-wizard")], home);
    const { request, result } = await runScoring(1500, "ann", { mode: "quest" });
    const page = await (await fetch(server.url)).text();
    const script = await fetch(server.url + /\/assets\/index[^"]+\.js/.exec(page)[0]);
    const { body } = await clientOf(server.url).submit(request);
    await server.stop();
    expect([script.status, body.score, body.rank]).toEqual([200, result.score, 1]);
  },
);
