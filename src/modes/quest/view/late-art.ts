import { logged } from "../../../platform/failures.ts";
import type { MagicArt, RoadArt } from "./parts.ts";

/** What has arrived of the art that the first word does not wait for. The field can be played without any of it. */
export const lateArt: { magic?: MagicArt; road?: RoadArt } = {};

/** It never rejects, and after a failure it can be called again. */
export async function fetchLateArt(): Promise<void> {
  const failed = logged("fetch Quest's art");
  lateArt.magic ??= (await import("./magic.ts").catch(failed))?.magic;
  lateArt.road ??= (await import("./road.ts").catch(failed))?.road;
}
