import { createHash } from "node:crypto";
import { basename } from "node:path";
import { expect } from "vitest";

// Ids decide a run's seed, so a test that draws real ones plays another game each time. `TEST_SEED` picks other games.

const drawnCounts = new Map();

/** The running test's next id for `purpose`: the same on every run of that test, and never given twice. */
export function seededId(purpose) {
  const { testPath, currentTestName } = expect.getState();
  const stream = [process.env.TEST_SEED, basename(testPath), currentTestName, purpose].join("/");
  drawnCounts.set(stream, (drawnCounts.get(stream) ?? 0) + 1);
  return createHash("sha256")
    .update(`${stream}/${drawnCounts.get(stream)}`)
    .digest("hex")
    .slice(0, 32);
}

/** A script that seeds a tab's `crypto.getRandomValues`. The tab keeps its place in the stream over a reload. */
export const seededTabScript = () => `(() => {
  const seed = ${parseInt(seededId("tab").slice(0, 8), 16)};
  if (location.protocol !== "http:") return;
  crypto.getRandomValues = (values) => {
    let drawn = Number(sessionStorage.getItem("drawn"));
    for (let index = 0; index < values.length; index++) {
      let bits = seed + Math.imul(++drawn, 0x9e3779b9);
      for (const factor of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 16), factor);
      values[index] = bits ^ (bits >>> 16);
    }
    sessionStorage.setItem("drawn", drawn);
    return values;
  };
})()`;
