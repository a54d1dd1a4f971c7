import type { T9Event, T9State } from "../../core/t9/state.ts";
import type { ResultParts, RunClient } from "../client.ts";

/** The result and statistics of a mode with T9 rules. */
export function t9Reports(result?: Partial<ResultParts>): Pick<RunClient<T9State, T9Event>, "result" | "statistics"> {
  return {
    result: async (ending) => (await import("./result.tsx")).t9Result(ending, result),
    async statistics(ending) {
      const [{ RunStatistics }, props] = await Promise.all([
        import("./RunStatistics.tsx"),
        import("./result.tsx").then(({ reportOf }) => reportOf(ending)),
      ]);
      return <RunStatistics {...props} />;
    },
  };
}
