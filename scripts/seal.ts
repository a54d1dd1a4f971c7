import { existsSync, writeFileSync } from "node:fs";
import { seasonNumbers } from "./content/season-files.ts";
import { sealPath, sealSeason } from "./golden.ts";

// A seal is never rewritten: from here on the tests fail if the season changes.
for (const season of seasonNumbers().filter((number) => !existsSync(sealPath(number)))) {
  writeFileSync(sealPath(season), `${JSON.stringify(await sealSeason(season), null, 1)}\n`);
  console.log(`Sealed season ${season} in ${sealPath(season)}.`);
}
