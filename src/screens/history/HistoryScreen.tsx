import type { JSX } from "preact";
import { sentencesOf, termsText } from "../../modes/mode-sentences.ts";
import { runTitle } from "../../modes/run-title.ts";
import { recentSummaries, variantOf, type RunSummary } from "../../storage/history.ts";
import { SUMMARY_PREFIX } from "../../storage/keys.ts";
import { useApp, usePlace, useRemembered } from "../../ui/context.ts";
import { clockTime, dayText } from "../../ui/format.ts";
import { Empty } from "../../ui/Empty.tsx";
import { Link } from "../../ui/Link.tsx";
import { PageTurns } from "../../ui/PageTurns.tsx";
import { Row } from "../../ui/Row.tsx";
import { SCENES } from "../../ui/scenes.ts";
import { Screen } from "../../ui/Screen.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { statusText, useStatuses, type RunStatus } from "./use-statuses.ts";
import { numberText, t } from "../../platform/messages.ts";

const PAGE_SIZE = 20;

function Status({ status }: { status: RunStatus | undefined }): JSX.Element | null {
  return status ? <small class={status.state}> {statusText(status)}</small> : null;
}

/** Each row loads its own, so that no list waits for a name. */
function VariantName({ run }: { run: RunSummary }): JSX.Element | null {
  const app = useApp();
  const variant = variantOf(run.mode, run);
  const load = async () => variant && sentencesOf(run.mode)?.nameVariant?.(app, variant);
  const { value } = useLoaded(`variant ${run.runId}`, load, { isQuiet: true });
  return value ? <small> {value}</small> : null;
}

export function HistoryScreen({ firstPage }: { firstPage: number }): JSX.Element {
  const app = useApp();
  const place = usePlace();
  const [number, setNumber] = useRemembered("number", firstPage);
  const turnTo = (next: number) => (): void => {
    setNumber(next);
    app.router.amend(place, { to: "history", page: next > 1 ? String(next) : undefined });
  };
  const load = async () => {
    await app.refreshOverview();
    const found = await recentSummaries(app.store, PAGE_SIZE + 1, Math.min(1e9, (number - 1) * PAGE_SIZE));
    return { runs: found.slice(0, PAGE_SIZE), hasOlder: found.length > PAGE_SIZE };
  };
  const { value: page } = useLoaded("page", load, { inputs: [number], watch: [SUMMARY_PREFIX] });
  const statuses = useStatuses(page?.runs ?? []);
  const newer = number > 1 ? turnTo(number - 1) : undefined;
  const older = page?.hasOlder ? turnTo(number + 1) : undefined;

  return (
    <Screen title={t("History")} kind="sheet broad" keys={{ 4: newer, 6: older }}>
      {page?.runs.length === 0 && newer && <p class="status">{t("No runs are this old.")}</p>}
      {page?.runs.length === 0 && !newer && (
        <Empty art={SCENES.camp} title={t("No runs yet")}>
          <p>{t("Every run you finish is kept here, with its replay.")}</p>
          <Link kind="primary" route={{ to: "play" }}>
            {t("Play your first")}
          </Link>
        </Empty>
      )}
      <ol class="rows one-line">
        {page?.runs.map((run) => (
          <li key={run.runId}>
            <Row onClick={() => app.router.go({ to: "history/run", run: run.runId })}>
              <span class="grow">
                {runTitle(run)}{" "}
                {run.outcome === "win" && (
                  <em role="img" aria-label={t("won")}>
                    ★
                  </em>
                )}
                {sentencesOf(run.mode)?.nameVariant && <VariantName run={run} />}
                {termsText(run) && <small> {termsText(run)}</small>}
                <small class="when">
                  {" "}
                  {dayText(run.localDay)} {clockTime(run.finishedAt)}
                </small>
                <Status status={statuses.get(run.runId)} />
              </span>{" "}
              <span>{numberText(run.score)}</span>
            </Row>
          </li>
        ))}
      </ol>
      <PageTurns earlier={newer} later={older} labels={[t("◂ Newer"), t("Older ▸")]} />
    </Screen>
  );
}
