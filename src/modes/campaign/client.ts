import type { ModeClient } from "../client.ts";
import { t9Runs } from "../t9/runs.tsx";

export const client: ModeClient = {
  runs: t9Runs(),
  pages: { campaign: async () => (await import("./Classic.tsx")).classic() },
};
