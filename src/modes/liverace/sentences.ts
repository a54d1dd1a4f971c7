import { t } from "../../platform/messages.ts";
import type { ModeSentences } from "../client.ts";

export const SENTENCES: ModeSentences = {
  privacy: {
    sent: t("In a live race: your keys as you type."),
    seen: t("Those in a live race with you see your name before it is approved."),
  },
};
