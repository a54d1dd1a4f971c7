import { API_ROOT } from "../src/protocol/api.ts";
import { DESCRIPTION_ROUTES } from "../src/protocol/contract/host.ts";
import { boardRoutes } from "./boards/routes.ts";
import { pupilRoutes } from "./classes/pupil-routes.ts";
import { classReportRoutes } from "./classes/report-routes.ts";
import { classRoutes } from "./classes/routes.ts";
import { clubRoutes } from "./clubs/routes.ts";
import { historyRoutes } from "./history/routes.ts";
import { hostRoutes } from "./host/routes.ts";
import { describeApi, type ApiDescription } from "./http/openapi.ts";
import { serve, type Route } from "./http/route.ts";
import { moderationRoutes } from "./moderation/routes.ts";
import { accountRoutes } from "./players/account-routes.ts";
import { deviceRoutes } from "./players/device-routes.ts";
import { passwordRoutes } from "./players/password-routes.ts";
import { playerRoutes } from "./players/routes.ts";
import { classRaceRoutes } from "./races/class-routes.ts";
import { raceRoutes } from "./races/routes.ts";
import { runRoutes } from "./runs/routes.ts";
import { saveRoutes } from "./saves/routes.ts";
import { sharedPageRoutes } from "./sharing/pages.ts";
import { challengeRoutes } from "./sharing/routes.ts";
import { storyRoutes } from "./stories/routes.ts";
import { syncedRoutes } from "./synced/routes.ts";
import { speechRoutes } from "./voice/route.ts";

const descriptionRoutes = serve(DESCRIPTION_ROUTES, {
  "GET /openapi.json": () => Promise.resolve({ ...apiDescription() }),
});

const SUBJECTS: Record<string, Route[]> = {
  Runs: runRoutes,
  Boards: boardRoutes,
  Saves: saveRoutes,
  Players: [...playerRoutes, ...accountRoutes, ...passwordRoutes, ...deviceRoutes],
  History: [...historyRoutes, ...syncedRoutes],
  Clubs: clubRoutes,
  Classes: [...pupilRoutes, ...classRaceRoutes, ...classRoutes, ...classReportRoutes],
  Sharing: [...challengeRoutes, ...sharedPageRoutes],
  Races: raceRoutes,
  Stories: storyRoutes,
  Speech: speechRoutes,
  Moderation: moderationRoutes,
  Server: [...hostRoutes, ...descriptionRoutes],
};

const everyRoute = Object.values(SUBJECTS).flat();

export const ROUTES = everyRoute.filter(({ root }) => root === API_ROOT);
export const OUTER_ROUTES = everyRoute.filter(({ root }) => root !== API_ROOT);

let described: ApiDescription | undefined;

/** Made when first asked for. */
export function apiDescription(): ApiDescription {
  return (described ??= describeApi(SUBJECTS));
}
