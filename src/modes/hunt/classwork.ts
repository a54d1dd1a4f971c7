import type { WordWork } from "../../core/hunt/work.ts";
import { t } from "../../platform/messages.ts";
import type { Classwork, WorkKind } from "../classwork.ts";
import { ROUND_PREFIX, WORK_PREFIX } from "./stored/keys.ts";
import art from "./tile.png";

/** The rest are a parent's. */
const CHILD_SCREENS = ["hunt", "hunt/mission", "hunt/summary"];

/** The work is stored first, so that its address survives a reload. */
function starting(activity: WordWork["activity"]): WorkKind["start"] {
  return async ({ store, router }, { id, list }) => {
    await store.put(WORK_PREFIX + id, { id, activity, list: list! } satisfies WordWork);
    router.go({ to: "hunt/mission", work: id });
  };
}

export const CLASSWORK: Classwork = {
  id: "hunt",
  tile: { title: t("Word Hunt"), art, route: { to: "hunt" } },
  roundsPrefix: ROUND_PREFIX,
  kinds: {
    read: {
      title: ({ list }) => t("Read: {list}", { list: list!.name }),
      // A grid, not a message.
      icon: `..... .www. wwwwW wWWwW wwwwW wWWwW wwwwW wwwwW BBBwW ...BB`,
      start: starting("read"),
    },
    spell: {
      title: ({ list }) => t("Spell: {list}", { list: list!.name }),
      // A grid, not a message.
      icon: `.......rr. ......Wrrr .....yyWrr ....yyygW. ...yyygg.. ..yyygg... .wyygg.... .wwgg..... wwww...... kw........`,
      start: starting("spell"),
    },
  },
  // Work that is under way can be finished, whatever the teacher has changed since.
  opens: ({ to, work }, { isOffered }) =>
    to === "hunt/garage" || (CHILD_SCREENS.includes(to) && (isOffered || work !== undefined)),
};
