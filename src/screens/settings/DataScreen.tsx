import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { App, Pages } from "../../app/app.ts";
import { importedRun } from "../../app/past-runs.ts";
import type { RecordAddress, Route } from "../../app/route.ts";
import { modeNamed } from "../../core/modes.ts";
import { loadOwnData } from "../../modes/index.ts";
import { within } from "../../platform/failures.ts";
import { localDay } from "../../storage/calendar.ts";
import { EXPORT_FORMAT, FILE_VERSION, MAX_FILE_BYTES, readFile, type ExportFile } from "../../storage/export-format.ts";
import { exportEverything } from "../../storage/exporting.ts";
import type { FinishedRun } from "../../storage/history.ts";
import { importEverything } from "../../storage/importing.ts";
import { checkFinishedRun } from "../../storage/schemas.ts";
import { IMPORTED_KEY } from "../../storage/keys.ts";
import { checkReplays } from "../../storage/summaries.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { download } from "../../ui/download.ts";
import { FileButton } from "../../ui/FileButton.tsx";
import { Link } from "../../ui/Link.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { importSentences } from "./import-report.ts";
import { t } from "../../platform/messages.ts";

async function merge(app: App, file: ExportFile): Promise<string> {
  await within(app.writes.idle());
  const report = await importEverything(app.store, file, await loadOwnData());
  // The account may hold the proof of an unfinished run, and a move's player has data on the server.
  void app.sync.pull();
  return importSentences(report).join(" ");
}

/** A replay may be a friend's, so it joins history and the lifetime figures only if the player says so. */
function ImportedReplay({ run, score }: { run: FinishedRun; score: number }): JSX.Element {
  const app = useApp();
  const address: RecordAddress = { from: "file", run: run.runId };
  const [outcome, setOutcome] = useState("");
  const keep = async (): Promise<void> =>
    setOutcome(
      await merge(app, {
        format: EXPORT_FORMAT,
        version: FILE_VERSION,
        name: null,
        settings: {},
        runs: [{ ...run, isWaiting: false }],
        unfinished: [],
        setAside: [],
      }),
    );
  return (
    <Screen title={t("Replay: {score}", { score })} kind="dialog">
      <Link kind="primary" route={{ to: "replay", ...address }}>
        {t("Watch replay")}
      </Link>
      {modeNamed(run.record.mode).canBeRaced && <Link route={{ to: "race", ...address }}>{t("Race this ghost")}</Link>}
      <Button onClick={() => app.router.run(keep)}>{t("Add to my history")}</Button>
      <p role="status">{outcome}</p>
    </Screen>
  );
}

function DataScreen(): JSX.Element {
  const app = useApp();
  const { router, store } = app;
  const [outcome, setOutcome] = useState("");
  const today = localDay(Date.now());

  const work = async (job: () => Promise<string>): Promise<void> => {
    app.notice.value = null;
    setOutcome(t("Working…"));
    let done = "";
    try {
      done = await job();
    } finally {
      setOutcome(done);
    }
  };

  const save = (fileName: string, make: () => Promise<string>, type?: string): void =>
    router.run(() =>
      work(async () => {
        await app.refreshOverview();
        download(fileName, await make(), type);
        return t("Saved as {fileName}.", { fileName });
      }),
    );

  const importFile = async (bytes: Uint8Array): Promise<Route | undefined> => {
    const file = readFile(new TextDecoder().decode(bytes));
    if (file.format === EXPORT_FORMAT) return void (await work(() => merge(app, file)));
    const run = checkFinishedRun(file);
    await checkReplays(run.record, true);
    await store.put(IMPORTED_KEY, run);
    return { to: "files/replay", run: run.runId };
  };

  return (
    <Screen title={t("Export and import")}>
      <p role="status">{outcome}</p>
      <Button
        onClick={() => save(`t9-wizard-${today}.json`, async () => exportEverything(store, await loadOwnData()))}
        detail={t("Runs, saves, name and settings")}
      >
        {t("Export everything")}
      </Button>
      <Button
        onClick={() =>
          save(
            `t9-wizard-history-${today}.csv`,
            async () => (await import("../../storage/spreadsheets.ts")).historyCsv(store),
            "text/csv",
          )
        }
      >
        {t("Export history as CSV")}
      </Button>
      <FileButton
        label={t("Import a file")}
        detail={t("An export or a replay")}
        maxBytes={MAX_FILE_BYTES}
        onFile={importFile}
      />
      <Link route={{ to: "files/move" }}>{t("Move to another device")}</Link>
      <p class="dim">
        {t(
          "An export holds no secret, so your place on the boards and runs that wait to be sent do not go with it. A move or an account keeps them. An import adds what is missing and loses nothing. To export one replay, open its run in History.",
        )}
      </p>
    </Screen>
  );
}

function Move(): JSX.Element {
  const app = useApp();
  const [outcome, setOutcome] = useState("");
  const fileName = `t9-wizard-move-${localDay(Date.now())}.json`;
  const save = async (): Promise<void> => {
    await within(app.writes.idle());
    download(fileName, await exportEverything(app.store, await loadOwnData(), app.player));
    setOutcome(t("Saved as {fileName}. Import it on the other device, then delete it.", { fileName }));
  };
  return (
    <Screen title={t("Move to another device")}>
      <p>
        {t(
          "This file holds everything in an export, and also this device's secret. It keeps your place on the boards, your sign-in, and runs that wait to be sent.",
        )}
      </p>
      <p>{t("Whoever has it can play as you and delete your data. Do not share it.")}</p>
      <Button onClick={() => app.router.run(save)}>{t("Save the file")}</Button>
      <p role="status">{outcome}</p>
    </Screen>
  );
}

export const pages: Pages = {
  "files/move": () => <Move />,
  files: () => <DataScreen />,
  async "files/replay"({ run: runId }, app) {
    const run = await importedRun(app, runId);
    return <ImportedReplay run={run} score={(await checkReplays(run.record, true)).score} />;
  },
};
