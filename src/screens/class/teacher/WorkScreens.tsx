import type { JSX } from "preact";
import { t } from "../../../platform/messages.ts";
import { takesList } from "../../../protocol/class-progress.ts";
import { missedWords, type ReportedPupil, type ReportedWork } from "../../../protocol/class-report.ts";
import type { SchoolClass, Work } from "../../../protocol/classes.ts";
import { dayText } from "../../../ui/format.ts";
import { Link } from "../../../ui/Link.tsx";
import { ClassFrame } from "./ClassFrame.tsx";
import { DataTable, type Column } from "./DataTable.tsx";
import { PrintButton } from "./fields.tsx";
import {
  missesColumn,
  nameColumn,
  namesOf,
  Opener,
  progressColumn,
  progressIn,
  stuckColumn,
  textsColumn,
  unspokenWords,
  workTitle,
} from "./report-columns.tsx";
import { ReportHead } from "./ReportHead.tsx";
import { MissedWords } from "./ReportTab.tsx";
import { today, useReport } from "./requests.ts";
import { TeacherScreen, type OpenClass } from "./TeacherScreen.tsx";
import { WorkGlance } from "./WorkGlance.tsx";

export function titleIn({ lists }: SchoolClass, work: Work): string {
  return workTitle({ ...work, listName: lists.find(({ id }) => id === work.listId)?.name ?? null });
}

const dayColumn = (name: "fromDay" | "dueDay", heading: string): Column<Work> => ({
  name,
  heading,
  value: (work) => work[name],
  show: (work) => dayText(work[name]),
});

export function WorkTab(open: OpenClass): JSX.Element {
  const { schoolClass } = open;
  const { id, name, pupils } = schoolClass;
  const forWhom = ({ pupils: ids }: Work): string[] =>
    ids ? pupils.filter((pupil) => ids.includes(pupil.id)).map(namesOf(pupils)) : [t("The whole class")];
  return (
    <ClassFrame {...open}>
      <DataTable
        name="work"
        title={t("Work")}
        fileName={name}
        rows={[...schoolClass.work].reverse()}
        columns={[
          {
            name: "work",
            heading: t("Work"),
            value: (work) => titleIn(schoolClass, work),
            show: (work) => (
              <Opener route={{ to: "teacher/work", id, work: work.id }} text={titleIn(schoolClass, work)} />
            ),
          },
          textsColumn("for", t("For"), forWhom),
          dayColumn("fromDay", t("From")),
          dayColumn("dueDay", t("Due")),
        ]}
        keyOf={(work) => work.id}
        empty={t("No work has been set.")}
        firstRows={30}
      />
    </ClassFrame>
  );
}

function resultColumns(work: ReportedWork): Column<ReportedPupil>[] {
  const progress = progressColumn("progress", t("Progress"), (pupil: ReportedPupil) => progressIn(pupil, work.id));
  if (work.kind !== "read" && work.kind !== "spell")
    return [progress, ...(work.kind === "lessons" ? [stuckColumn(work)] : [])];
  const unspoken = textsColumn("unspoken", t("Shown, not spoken"), (pupil: ReportedPupil) =>
    unspokenWords([pupil], work.id),
  );
  return [progress, stuckColumn(work), missesColumn(work), unspoken];
}

/** Each pupil's results in one piece of work. */
export function WorkScreen({ schoolClass, work: set }: { schoolClass: SchoolClass; work: Work }): JSX.Element {
  const { id, name } = schoolClass;
  // Today, or the work's nearest day.
  const report = useReport(id, [set.fromDay, today(), set.dueDay].sort()[1]);
  const { works = [], pupils = [], week } = report.value ?? {};
  const work = works.find((each) => each.id === set.id);
  const title = titleIn(schoolClass, set);
  const fileName = `${name} ${title}`;
  return (
    <TeacherScreen title={`${name} · ${title}`}>
      <div class="chips actions">
        <Link kind="chip" route={{ to: "teacher/set", id, work: set.id }}>
          {t("Change")}
        </Link>
        {takesList(set.kind) && (
          <Link kind="chip" route={{ to: "teacher/list", id, list: set.listId! }}>
            {t("Edit the list")}
          </Link>
        )}
        <Link kind="chip" route={{ to: "teacher/confirm", id, change: "work", of: set.id }}>
          {t("Delete")}
        </Link>
        <PrintButton />
      </div>
      <ReportHead report={report} />
      {set.fromDay > today() && <p>{t("Pupils see it from {day}.", { day: dayText(set.fromDay) })}</p>}
      {report.value && !work && <p role="status">{t("That work has been changed or deleted.")}</p>}
      {work && (
        <>
          <WorkGlance id={id} work={work} pupils={pupils} />
          <DataTable
            name="pupils"
            title={t("Pupils")}
            fileName={fileName}
            rows={pupils.filter((pupil) => progressIn(pupil, work.id))}
            columns={[nameColumn(id, pupils, week), ...resultColumns(work)]}
            keyOf={(pupil) => pupil.id}
            empty={t("The class has no pupils.")}
          />
          {(work.kind === "read" || work.kind === "spell") && (
            <MissedWords fileName={fileName} words={missedWords(pupils, work.id)} />
          )}
        </>
      )}
    </TeacherScreen>
  );
}
