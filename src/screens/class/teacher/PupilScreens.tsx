import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../platform/messages.ts";
import { CLASS_LIMITS } from "../../../protocol/class-limits.ts";
import type { ClassReport, ReportedPupil, ReportedWork, TroubleWord } from "../../../protocol/class-report.ts";
import type { Pupil, SchoolClass } from "../../../protocol/classes.ts";
import { Button } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { Form } from "../../../ui/Form.tsx";
import { dayText } from "../../../ui/format.ts";
import { Link } from "../../../ui/Link.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { Badge, badgeName } from "../pictures.tsx";
import { Card } from "./Cards.tsx";
import { ClassFrame } from "./ClassFrame.tsx";
import { DataTable, type Column } from "./DataTable.tsx";
import { Field, PrintButton } from "./fields.tsx";
import {
  letterTexts,
  namesOf,
  Opener,
  progressColumn,
  progressIn,
  Typed,
  wordColumns,
  workTitle,
} from "./report-columns.tsx";
import { ReportHead, useWeek } from "./ReportHead.tsx";
import { ask, useReport } from "./requests.ts";
import { Status, TeacherScreen, type OpenClass } from "./TeacherScreen.tsx";
import { WeekCharts } from "./WeekCharts.tsx";

export function PupilsTab(open: OpenClass): JSX.Element {
  const { id, name, pupils } = open.schoolClass;
  const columns: Column<Pupil>[] = [
    {
      name: "pupil",
      heading: t("Pupil"),
      value: (pupil) => pupil.name,
      show: (pupil) => <Opener route={{ to: "teacher/card", id, pupil: pupil.id }} text={namesOf(pupils)(pupil)} />,
    },
    { name: "first", heading: t("Classmates see"), value: ({ firstName }) => firstName },
    {
      name: "badge",
      heading: t("Picture"),
      value: ({ badge }) => badgeName(badge),
      show: ({ badge }) => (
        <>
          <Badge badge={badge} scale={0.75} /> {badgeName(badge)}
        </>
      ),
    },
  ];
  const blocked: Column<Pupil> = {
    name: "state",
    heading: t("Note"),
    value: ({ isBlocked }) => (isBlocked ? t("Blocked") : null),
  };
  return (
    <ClassFrame {...open}>
      <DataTable
        name="roster"
        title={t("{count} pupil|{count} pupils", { count: pupils.length })}
        fileName={name}
        rows={pupils}
        columns={pupils.some(({ isBlocked }) => isBlocked) ? [...columns, blocked] : columns}
        button={
          pupils.length < CLASS_LIMITS.pupils && (
            <Link kind="chip" route={{ to: "teacher/add", id }}>
              {t("Add pupils")}
            </Link>
          )
        }
        keyOf={(pupil) => pupil.id}
        empty={t("The class has no pupils.")}
      />
    </ClassFrame>
  );
}

/** A pupil's card, and all that can be changed about them. */
export function PupilSettings({ schoolClass, loaded, change, pupil }: OpenClass & { pupil: Pupil }): JSX.Element {
  const app = useApp();
  const { id, pupils } = schoolClass;
  const path = { id, pupilId: pupil.id };
  const [name, setName] = useState(pupil.name);
  const { value } = useLoaded("classes", () => ask(app, "GET /classes", {}));
  const confirm = { to: "teacher/confirm", id, of: pupil.id } as const;
  return (
    <TeacherScreen title={namesOf(pupils)(pupil)}>
      <Status of={loaded} />
      <div class="columns">
        <div>
          {pupil.isBlocked && (
            <Button
              kind="primary"
              onClick={() => change(() => ask(app, "POST /classes/:id/pupils/:pupilId/unblock", path))}
            >
              {t("Lift the block")}
            </Button>
          )}
          <Link route={{ to: "teacher/pupil", id, pupil: pupil.id }}>{t("Report")}</Link>
          <Link route={{ to: "teacher/cards", id, of: pupil.id }}>{t("Print the card")}</Link>
          <Link
            route={{ ...confirm, change: "reset" }}
            detail={t("For a card that is lost, or that another pupil knows")}
          >
            {t("Reset password")}
          </Link>
          {value?.classes
            .filter((other) => other.id !== id)
            .map((other) => (
              <Link key={other.id} route={{ ...confirm, change: "move", into: other.id }}>
                {t("Move to {name}", { name: other.name })}
              </Link>
            ))}
          <Link route={{ ...confirm, change: "remove" }}>{t("Remove from the class")}</Link>
          <Form
            action={t("Rename")}
            onSubmit={() => change(() => ask(app, "PUT /classes/:id/pupils/:pupilId", { ...path, name }))}
          >
            <Field label={t("Name")} value={name} onChange={setName} />
          </Form>
        </div>
        <div>
          <Card schoolClass={schoolClass} pupil={pupil} />
        </div>
      </div>
    </TeacherScreen>
  );
}

function PupilWeek({
  id,
  fileName,
  report,
  pupil,
}: {
  id: string;
  fileName: string;
  report: ClassReport;
  pupil: ReportedPupil;
}): JSX.Element {
  const { works, week } = report;
  const letters = letterTexts(pupil);
  const sourceOf = ({ workId }: TroubleWord): string => {
    const work = works.find((each) => each.id === workId);
    return work ? workTitle(work) : t("Free play");
  };
  const remarkOn = ({ isStuck, isUnspoken }: TroubleWord): string | null =>
    [isStuck && t("Stuck"), isUnspoken && t("Shown, not spoken")].filter(Boolean).join(". ") || null;
  return (
    <>
      <DataTable<ReportedWork>
        name="work"
        title={t("Work")}
        fileName={fileName}
        rows={works.filter((work) => progressIn(pupil, work.id))}
        columns={[
          {
            name: "work",
            heading: t("Work"),
            value: workTitle,
            show: (work) => <Opener route={{ to: "teacher/work", id, work: work.id }} text={workTitle(work)} />,
          },
          { name: "due", heading: t("Due"), value: ({ dueDay }) => dueDay, show: ({ dueDay }) => dayText(dueDay) },
          progressColumn("progress", t("Progress"), (work) => progressIn(pupil, work.id)),
        ]}
        keyOf={(work) => work.id}
        empty={t("No work has been set.")}
      />
      <DataTable
        name="words"
        title={t("Words")}
        fileName={fileName}
        rows={[...pupil.words].sort((a, b) => b.misses - a.misses)}
        columns={[
          ...wordColumns<TroubleWord>([{ name: "work", heading: t("Work"), value: sourceOf }]),
          { name: "remark", heading: t("Note"), value: remarkOn },
        ]}
        keyOf={({ word, activity, workId }) => `${workId} ${activity} ${word}`}
        empty={t("No word has been missed.")}
      />
      {letters.length > 0 && (
        <p>
          <b>{t("Weak letters")}:</b> <Typed texts={letters} />
        </p>
      )}
      <WeekCharts title={t("By week")} fileName={fileName} weeks={pupil.weeks} lastWeek={week} />
    </>
  );
}

/** One pupil's week, on a page that can go home with them. */
export function PupilReport({ schoolClass, pupil }: { schoolClass: SchoolClass; pupil: Pupil }): JSX.Element {
  const { id, name, pupils } = schoolClass;
  const [week, turnTo] = useWeek();
  const report = useReport(id, week, pupil.id);
  const { value } = report;
  const reported = value?.pupils.find((each) => each.id === pupil.id);
  return (
    <TeacherScreen title={`${name} · ${namesOf(pupils)(pupil)}`}>
      <div class="chips actions">
        <PrintButton />
        <Link kind="chip" route={{ to: "teacher/card", id, pupil: pupil.id }}>
          {t("Card and settings")}
        </Link>
      </div>
      <ReportHead report={report} week={week} turnTo={turnTo} />
      {value && !reported && <p role="status">{t("That pupil is not in this class.")}</p>}
      {value && reported && (
        <PupilWeek id={id} fileName={`${pupil.name} ${value.week}`} report={value} pupil={reported} />
      )}
    </TeacherScreen>
  );
}
