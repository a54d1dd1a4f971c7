import { t } from "../../platform/messages.ts";
import type { ModeSentences } from "../client.ts";

export const SENTENCES: ModeSentences = { holdingsLabel: t("Spells") };
