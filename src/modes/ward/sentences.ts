import { IS_KAIOS } from "../../platform/device.ts";
import { t } from "../../platform/messages.ts";
import type { ModeSentences } from "../client.ts";

export const SENTENCES: ModeSentences = {
  settingLabels: { nightWard: t("Show Night Ward"), ...(!IS_KAIOS && { sendCameraRuns: t("Send camera runs") }) },
  privacy: {
    section: [
      t("The camera"),
      t(
        "Night Ward uses the camera only if you choose it. Pictures are read on this device, and none is stored or sent. The run holds the times of your blinks, so you are asked before it is sent.",
      ),
    ],
  },
  nameVariant: async (app, id) => (await import("./library.ts")).caseTitle(app, id),
  privateRuns: t("Camera runs that were not sent to a board stay on this device."),
};
