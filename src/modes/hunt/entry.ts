import { HUNT_LANGUAGES } from "../../core/hunt/languages.ts";
import type { ModeEntry } from "../client.ts";
import art from "./tile.png";
import { DEADLINE_PREFIX, DEVICE_KEY } from "./stored/keys.ts";
import type { DeviceOptions } from "./stored/types.ts";
import { t } from "../../platform/messages.ts";

declare module "../../app/route.ts" {
  interface Routes {
    hunt: object;
    "hunt/mission": { patrol?: string; only?: string; work?: string };
    "hunt/summary": { only?: string; work?: string };
    "hunt/garage": object;
    "hunt/who": object;
    "hunt/parents": object;
    "hunt/report": object;
    "hunt/add": object;
    "hunt/rename": object;
    /** These name the child, so that an old address cannot ask about another. */
    "hunt/reset": { child: string };
    "hunt/remove": { child: string };
    "hunt/merge": object;
    "hunt/merge-child": { child: string; other: string };
    "hunt/undo": object;
    "hunt/sharing": object;
    "hunt/lists": object;
    "hunt/preview": object;
    "hunt/list": { list: string };
    "hunt/edit-list": { list: string };
    "hunt/share": { list: string };
    "hunt/delete-list": { list: string };
    /** A list that somebody has shared. */
    "hunt/words": { of: string; name: string; count: string };
  }
}

export const huntEntry: ModeEntry = {
  id: "hunt",
  wordLanguages: HUNT_LANGUAGES,
  menuItem: () => ({ label: t("Word Hunt"), art, route: { to: "hunt" } }),
  isOnDemand: true,
  load: () => import("./client.tsx"),
  ownData: () => import("./own-data.ts"),
  gate: (app, place) => import("./gate/gate.tsx").then(({ gate }) => gate(app, place)),
  async cleanUp({ store }) {
    if (await store.count(DEADLINE_PREFIX)) await (await import("./stored/erasing.ts")).eraseOverdue(store);
  },
  launchRoute: async ({ people }) =>
    (await people.deviceStore.get<DeviceOptions>(DEVICE_KEY))?.opensHere ? { to: "hunt" } : null,
};
