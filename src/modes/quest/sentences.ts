import { t } from "../../platform/messages.ts";
import type { ModeSentences } from "../client.ts";

export const SENTENCES: ModeSentences = {
  holdingsLabel: t("Spells"),
  termsText({ setup }) {
    const [, count = 0] = (setup ?? "").split(" ").map(Number);
    return count > 0 ? t("{count} curse|{count} curses", { count }) : "";
  },
};
