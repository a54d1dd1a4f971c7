import { t } from "../../platform/messages.ts";
import type { ModeSentences } from "../client.ts";
import { WIZARD_NAMES } from "./texts/wizards.ts";

const FIRST_SEASON_WITH_WIZARDS = 2;

/** Empty for none. */
export const curseCountText = (count: number): string =>
  count > 0 ? t("{count} curse|{count} curses", { count }) : "";

export const SENTENCES: ModeSentences = {
  holdingsLabel: t("Spells"),
  // A board can be of a season that this app cannot read, so nothing here throws.
  termsText({ season, setup }) {
    const [, curses = 0, wizard = 0] = (setup ?? "").split(" ").map(Number);
    const name = season >= FIRST_SEASON_WITH_WIZARDS && Object.values(WIZARD_NAMES)[wizard];
    return [name, curseCountText(curses)].filter(Boolean).join(" · ");
  },
};
