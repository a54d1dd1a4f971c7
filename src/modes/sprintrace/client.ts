import type { ModeClient, RunClient } from "../client.ts";
import { sprintRuns } from "../sprint/client.tsx";

/** The rooms are fetched only for a race, and not to watch one again. */
const roomRuns = async (): Promise<Required<Pick<RunClient, "plan" | "play">>> =>
  (await import("../liverace/client.tsx")).ROOM_RUNS;

export const client: ModeClient = {
  runs: {
    ...sprintRuns,
    unusualTerms: undefined,
    plan: async (...given) => (await roomRuns()).plan(...given),
    play: async (...given) => (given[0].run.head.ghost ? sprintRuns : await roomRuns()).play(...given),
    result: async (ending, app) => ({
      ...(await sprintRuns.result(ending, app)),
      again: { to: "liverace", game: "sprint" },
    }),
  } satisfies typeof sprintRuns,
};
