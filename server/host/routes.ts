import { HOST_ROUTES } from "../../src/protocol/contract/host.ts";
import { serve } from "../http/route.ts";

export const hostRoutes = serve(HOST_ROUTES, {
  "GET /host": async ({ settings, narrator }) => ({
    contact: settings.CONTACT ?? null,
    hasVoice: narrator.isInstalled,
  }),
});
