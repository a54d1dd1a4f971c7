import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { FEWEST_GAMES_BETWEEN_ADS } from "../../build-settings.config.ts";
import { appIcon, toPng } from "../art/pictures.ts";
import { pathFromCaller, runCommand } from "../command.ts";
import { ICON_SIZES } from "./manifests.ts";
import { buildPackage, type PackageSettings } from "./package.ts";

const OUT = "dist/kaios";
const LOCAL_API = "http://127.0.0.1:3000";

function readPackageSettings({
  API_URL,
  KAIOS_DEVELOPER,
  KAIADS_PUBLISHER,
  KAIADS_SDK,
  KAIADS_TEST,
  KAIADS_EVERY,
}: NodeJS.ProcessEnv): PackageSettings {
  if (!API_URL)
    console.warn(
      `API_URL is not set, so the packages will look for the leaderboard at ${LOCAL_API}. Set it before publishing.`,
    );
  const apiUrl = (API_URL || LOCAL_API).replace(/\/+$/, "");
  if (!/^https?:\/\/[^/?#\s]+(\/[^?#\s]*)?$/.test(apiUrl))
    throw new Error("API_URL must be an absolute URL, such as https://scores.example.org.");
  if (!KAIADS_PUBLISHER !== !KAIADS_SDK)
    throw new Error("Ads need both KAIADS_PUBLISHER (your id) and KAIADS_SDK (the path of the SDK's file).");
  const sdkFile = KAIADS_SDK && pathFromCaller(KAIADS_SDK);
  if (sdkFile && !existsSync(sdkFile)) throw new Error(`KAIADS_SDK names ${sdkFile}, which does not exist.`);
  const every = Number(KAIADS_EVERY || FEWEST_GAMES_BETWEEN_ADS);
  if (!Number.isInteger(every) || every < FEWEST_GAMES_BETWEEN_ADS || every > 9999)
    throw new Error(
      `KAIADS_EVERY must be a whole number from ${FEWEST_GAMES_BETWEEN_ADS} to 9999: one loss in that many is followed by an ad, and KaiAds allows none sooner.`,
    );
  const ads =
    KAIADS_PUBLISHER && sdkFile
      ? { publisher: KAIADS_PUBLISHER, sdkFile, isTest: KAIADS_TEST === "true", every }
      : undefined;
  return { apiUrl, developer: KAIOS_DEVELOPER || "T9 Wizard", ads };
}

await runCommand(async () => {
  const settings = readPackageSettings(process.env);
  rmSync(OUT, { recursive: true, force: true });
  mkdirSync(OUT, { recursive: true });
  for (const generation of ["3", "2.5"] as const) {
    const zip = await buildPackage(generation, settings);
    const file = `${OUT}/t9-wizard-kaios-${generation}.zip`;
    writeFileSync(file, zip);
    console.log(`${file}: ${Math.ceil(zip.length / 1024)} KB`);
  }
  cpSync("docs/store", `${OUT}/store`, { recursive: true });
  for (const size of ICON_SIZES) writeFileSync(`${OUT}/store/icon-${size}.png`, toPng(appIcon(size, false)));
});
