import Papa from "papaparse";
import type { RunSummary } from "./history.ts";
import { SUMMARY_PREFIX } from "./keys.ts";
import { NAME_KEY } from "./keys.ts";
import type { StoredName } from "./player.ts";
import type { Store } from "./store.ts";

/** papaparse's own pattern lets a formula through if the cell has a second line. */
const FORMULA = /^[=+\-@\t\r]/;

type Cell = string | number | null;

/** The byte-order mark is how Excel knows that it is UTF-8. */
export function toCsv<Item>(items: readonly Item[], columns: Record<string, (item: Item) => Cell>): string {
  const rows = items.map((item) => Object.values(columns).map((cell) => cell(item)));
  return `\ufeff${Papa.unparse([Object.keys(columns), ...rows], { escapeFormulae: FORMULA })}\r\n`;
}

export async function historyCsv(store: Store): Promise<string> {
  const name = (await store.get<StoredName>(NAME_KEY))?.name ?? null;
  return toCsv(await store.values<RunSummary>(SUMMARY_PREFIX), {
    finished_at: (run) => new Date(run.finishedAt).toISOString(),
    local_day: (run) => run.localDay,
    name: () => name,
    mode: (run) => run.mode,
    controls: (run) => run.controls,
    outcome: (run) => run.outcome,
    score: (run) => run.score,
    wave: (run) => run.wave,
    seconds: (run) => run.lifetime.playMs / 1000,
    accuracy: (run) => run.accuracy && Math.round(run.accuracy * 10_000) / 10_000,
    correct_keys: (run) => run.lifetime.correctKeypresses,
    words: (run) => run.lifetime.wordsCompleted,
    bosses: (run) => run.lifetime.bossesDefeated,
    run_id: (run) => run.runId,
  });
}
