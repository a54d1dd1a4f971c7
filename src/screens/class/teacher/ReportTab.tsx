import type { JSX } from "preact";
import { t } from "../../../platform/messages.ts";
import { LETTER_WEEKS, STUCK_TRIES, type ClassReport, type MissedWord } from "../../../protocol/class-report.ts";
import { Button } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { ClassFrame } from "./ClassFrame.tsx";
import { DataTable } from "./DataTable.tsx";
import {
  figureColumns,
  letterTexts,
  nameColumn,
  namesOf,
  progressColumn,
  progressIn,
  stuckColumn,
  Typed,
  wordColumns,
  workTitle,
} from "./report-columns.tsx";
import { ReportHead, useWeek } from "./ReportHead.tsx";
import { ask, useReport, type LiveReport } from "./requests.ts";
import type { OpenClass } from "./TeacherScreen.tsx";
import { WeekCharts } from "./WeekCharts.tsx";
import { WorkGlance } from "./WorkGlance.tsx";

function Blocked({ id, report }: { id: string; report: LiveReport }): JSX.Element {
  const app = useApp();
  const pupils = report.value?.pupils ?? [];
  const unblock = (pupilId: string): void =>
    app.router.run(() => ask(app, "POST /classes/:id/pupils/:pupilId/unblock", { id, pupilId }), report.retry);
  return (
    <div role="status">
      {pupils
        .filter(({ isBlocked }) => isBlocked)
        .map((pupil) => (
          <div key={pupil.id} class="chips warning">
            <p>{t("{name} is blocked after too many wrong pictures.", { name: namesOf(pupils)(pupil) })}</p>
            <Button kind="chip" name={`unblock ${pupil.id}`} onClick={() => unblock(pupil.id)}>
              {t("Lift the block")}
            </Button>
          </div>
        ))}
    </div>
  );
}

export function MissedWords({ fileName, words }: { fileName: string; words: MissedWord[] }): JSX.Element {
  return (
    <DataTable
      name="words"
      title={t("Words missed most")}
      fileName={fileName}
      rows={words}
      columns={wordColumns<MissedWord>([{ name: "pupils", heading: t("Pupils"), value: ({ pupils }) => pupils }])}
      keyOf={({ activity, word }) => `${activity} ${word}`}
      empty={t("No word has been missed.")}
      firstRows={10}
    />
  );
}

function Week({ id, name, report }: { id: string; name: string; report: ClassReport }): JSX.Element {
  const { week, works, pupils } = report;
  const fileName = `${name} ${week}`;
  const letters = letterTexts(report);
  return (
    <>
      {works.length === 0 && <p>{t("No work is set for this week. Give out the cards, and set some.")}</p>}
      <div class="columns">
        {works.map((work) => (
          <WorkGlance key={work.id} id={id} work={work} pupils={pupils} />
        ))}
      </div>
      <MissedWords fileName={fileName} words={report.missedWords} />
      <DataTable
        name="pupils"
        title={t("Pupils")}
        fileName={fileName}
        rows={pupils}
        columns={[
          nameColumn(id, pupils, week),
          ...works.map((work) =>
            progressColumn(work.id, workTitle(work), (pupil: (typeof pupils)[0]) => progressIn(pupil, work.id)),
          ),
          stuckColumn(),
          ...figureColumns(report),
        ]}
        keyOf={(pupil) => pupil.id}
        empty={t("The class has no pupils.")}
        note={t(
          "Stuck is a word missed {count} times and not right since, or as many lessons in a day without a star. Weak letters are from {weeks} weeks of typing. Work done offline shows once its device connects.",
          { count: STUCK_TRIES, weeks: LETTER_WEEKS },
        )}
      />
      {letters.length > 0 && (
        <p>
          <b>{t("The class's weak letters:")}</b> <Typed texts={letters} />
        </p>
      )}
      <WeekCharts title={t("The class's average, by week")} fileName={fileName} weeks={report.weeks} lastWeek={week} />
    </>
  );
}

export function ReportTab(open: OpenClass): JSX.Element {
  const { id, name } = open.schoolClass;
  const [week, turnTo] = useWeek();
  const report = useReport(id, week);
  return (
    <ClassFrame {...open}>
      <ReportHead report={report} week={week} turnTo={turnTo} />
      <Blocked id={id} report={report} />
      {report.value && <Week id={id} name={name} report={report.value} />}
    </ClassFrame>
  );
}
