import { readFileSync } from "node:fs";
import { MODE_FOLDERS } from "./scripts/build/chunks.ts";

export const { version: VERSION, description: DESCRIPTION } = JSON.parse(readFileSync("package.json", "utf8")) as {
  version: string;
  description: string;
};

/** KaiAds forbids a full-screen ad before this many more games have been completed. */
export const FEWEST_GAMES_BETWEEN_ADS = 5;

/** The values of the constants in src/build-settings.d.ts. The defaults are the web build's. */
export function buildSettings({
  target = "web",
  apiUrl = "",
  adsPublisher = "",
  adsTest = false,
  adsEvery = FEWEST_GAMES_BETWEEN_ADS,
} = {}): Record<string, string> {
  const values = {
    __TARGET__: target,
    __API_URL__: apiUrl,
    __ADS_PUBLISHER__: adsPublisher,
    __ADS_TEST__: adsTest,
    __ADS_EVERY__: adsEvery,
    __VERSION__: VERSION,
    __MODE_FOLDERS__: MODE_FOLDERS,
  };
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));
}
