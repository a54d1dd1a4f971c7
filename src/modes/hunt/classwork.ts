import type { WordWork } from "../../core/hunt/work.ts";
import { t } from "../../platform/messages.ts";
import type { Classwork, WorkKind } from "../classwork.ts";
import { ROUND_PREFIX } from "./stored/keys.ts";
import art from "./tile.png";

function starting(activity: WordWork["activity"]): WorkKind["start"] {
  return async (app, { id, list }) => (await import("./work.ts")).startWordWork(app, { id, activity, list: list! });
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
  opens: ({ to, work }, { isOffered }) => isOffered || work !== undefined || to === "hunt/garage",
};
