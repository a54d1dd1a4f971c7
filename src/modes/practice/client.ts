import type { ModeClient } from "../client.ts";
import { t9Runs } from "../t9/runs.tsx";
import { t } from "../../platform/messages.ts";

const title = t("Practice");

export const client: ModeClient = {
  runs: {
    ...t9Runs({ result: { winTitle: title, lossTitle: title, kind: "won", stage: null, again: { to: "learn" } } }),
    plan: ({ lesson }) => ({ setup: lesson }),
  },
};
