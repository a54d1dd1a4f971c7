import type { WizardId } from "../../../core/quest/ids.ts";
import { t } from "../../../platform/messages.ts";

/** In the order of their places in a setup. */
export const WIZARD_NAMES: Record<WizardId, string> = {
  apprentice: t("Apprentice"),
  sage: t("Sage"),
  jester: t("Jester"),
  weaver: t("Weaver"),
  duelist: t("Duelist"),
};
