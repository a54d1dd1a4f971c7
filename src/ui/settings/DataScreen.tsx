import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { localDay } from "../../storage/calendar.ts";
import {
  checkFinishedRun,
  decodeFile,
  EXPORT_FORMAT,
  FILE_VERSION,
  MAX_FILE_BYTES,
  readFile,
  type ExportFile,
} from "../../storage/export-format.ts";
import { exportEverything, historyCsv } from "../../storage/exporting.ts";
import type { FinishedRun } from "../../storage/history.ts";
import { importEverything, type ImportCounts } from "../../storage/importing.ts";
import { checkReplays } from "../../storage/summaries.ts";
import { useApp, type App } from "../app/app.ts";
import { Button } from "../components/Button.tsx";
import { download } from "../components/download.ts";
import { FileButton } from "../components/FileButton.tsx";
import { counted } from "../components/format.ts";
import { Screen } from "../components/Screen.tsx";
import { canBeRaced, race, watch } from "../replay/open.tsx";

function countsText({ added, alreadyHere, unfinishedAdded, unfinishedSkipped }: ImportCounts): string {
  return [
    `Imported ${counted(added, "run")}; ${alreadyHere} already here.`,
    unfinishedAdded > 0 && `Restored ${counted(unfinishedAdded, "unfinished run")}, unranked.`,
    unfinishedSkipped > 0 &&
      `Left out ${counted(unfinishedSkipped, "unfinished run")}: finish the one you have in that mode, then import again.`,
  ]
    .filter(Boolean)
    .join(" ");
}

async function merge(app: App, file: ExportFile): Promise<string> {
  const counts = await importEverything(app.store, file);
  await app.open();
  void app.sync.send();
  return countsText(counts);
}

/** A replay may be a friend's, so it joins history and the lifetime figures only if the player says so. */
function ImportedReplay({ run, score }: { run: FinishedRun; score: number }): JSX.Element {
  const app = useApp();
  const { nav } = app;
  const [outcome, setOutcome] = useState("");
  const keep = async (): Promise<void> =>
    setOutcome(
      await merge(app, {
        format: EXPORT_FORMAT,
        version: FILE_VERSION,
        name: null,
        settings: app.settings.value,
        runs: [run],
        unfinished: [],
        setAside: [],
        hunt: { profiles: [], lists: [] },
      }),
    );
  return (
    <Screen title={`Replay: ${score}`} kind="dialog">
      <Button kind="primary" onClick={() => nav.run(() => watch(app, run.record))}>
        Watch replay
      </Button>
      {canBeRaced(run.record) && (
        <Button onClick={() => nav.run(() => race(app, { name: "the replay", score, record: run.record }))}>
          Race this ghost
        </Button>
      )}
      <Button onClick={() => nav.run(keep)}>Add to my history</Button>
      <p role="status">{outcome}</p>
    </Screen>
  );
}

export function DataScreen(): JSX.Element {
  const app = useApp();
  const { nav, store } = app;
  const [outcome, setOutcome] = useState("");
  const today = localDay(Date.now());

  const work = async (job: () => Promise<string>): Promise<void> => {
    app.notice.value = null;
    setOutcome("Working…");
    let done = "";
    try {
      done = await job();
    } finally {
      setOutcome(done);
    }
  };

  const save = (fileName: string, make: () => Promise<string>, type?: string): void =>
    nav.run(() =>
      work(async () => {
        await app.refreshOverview();
        download(fileName, await make(), type);
        return `Saved as ${fileName}.`;
      }),
    );

  const importFile = (bytes: Uint8Array): Promise<void> =>
    work(async () => {
      const file = readFile(decodeFile(bytes));
      if (file.format === EXPORT_FORMAT) return merge(app, file);
      const run = checkFinishedRun(file);
      nav.push(<ImportedReplay run={run} score={(await checkReplays(run.record, true)).score} />);
      return "";
    });

  return (
    <Screen title="Export and import">
      <p role="status">{outcome}</p>
      <Button
        onClick={() => save(`t9-wizard-${today}.json`, () => exportEverything(store))}
        detail="Runs, saves, name and settings"
      >
        Export everything
      </Button>
      <Button onClick={() => save(`t9-wizard-history-${today}.csv`, () => historyCsv(store), "text/csv")}>
        Export history as CSV
      </Button>
      <FileButton label="Import a file" detail="An export or a replay" maxBytes={MAX_FILE_BYTES} onFile={importFile} />
      <p class="dim">
        An import adds what is missing and loses nothing. To export one replay, open its run in History.
      </p>
    </Screen>
  );
}
