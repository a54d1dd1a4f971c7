import { t } from "../../platform/messages.ts";
import type { ModeSentences } from "../client.ts";

export const SENTENCES: ModeSentences = {
  unsyncedData: t("Word Hunt stays here until a parent chooses otherwise."),
  privacy: {
    stored: t("Word lists and Word Hunt progress are stored here too."),
    section: [
      t("Children"),
      t(
        "Word Hunt has no ads or boards. A child's name and results never leave the device, unless you export them or let them follow your account under Parents. A word from your own list may be sent to the server to be spoken, with no name or id, and its sound is kept there. On Android it may go to the maker of the device's voice. Each list has a switch for both.",
      ),
    ],
  },
};
