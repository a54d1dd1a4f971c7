import { CLASS_LIMITS } from "../../src/protocol/class-limits.ts";
import { daysAfter, LATE_DAYS, weekOf } from "../../src/protocol/class-progress.ts";
import { LETTER_WEEKS, YEAR_WEEKS, type ReportedWork } from "../../src/protocol/class-report.ts";
import { CLASS_REPORT_ROUTES } from "../../src/protocol/contract/class-report.ts";
import type { Queryable } from "../db/database.ts";
import { serve } from "../http/route.ts";
import { asCaller } from "../players/identity.ts";
import { requireTeacher } from "./access.ts";
import type { Topics } from "./report-tallies.ts";
import { reportClass, type SetWork, type TalliedPupil } from "./report.ts";

type Range = [first: string, last: string];

const WORK = `
  select w.id, kind, amount, from_day::text as "fromDay", due_day::text as "dueDay", pupil_ids as "pupilIds",
    l.name as "listName", coalesce(l.is_deleted, false) as "isListDeleted", coalesce(l.words, '{}') as words
  from class_work w left join class_lists l on l.class_id = w.class_id and l.id = w.list_id
  where w.class_id = $1 and from_day <= $2::text::date + 6 and due_day >= $2::text::date order by due_day, w.seq`;

// One row for each pupil, since a row costs PGlite more than its bytes. "offset 0" keeps each range an index scan.
const PUPILS = `
  select id, name, badge, wrong_tries >= ${CLASS_LIMITS.wrongTries} as "isBlocked", (
    select string_agg('"' || topic || '":' || tally, ',') from unnest($2::text[], $3::text[]) wanted (first, last), lateral (
      select topic, tally from pupil_tallies where player_id = p.player_id and topic between first and last offset 0
    ) found
  ) as tallies
  from pupils p where class_id = $1 order by player_id`;

/** The topics that bear on a week and its work. */
function rangesFor(week: string, works: SetWork[]): Range[] {
  const byWords = works.filter(({ kind }) => kind === "read" || kind === "spell");
  const byDays = works.filter((work) => !byWords.includes(work));
  const days = [
    week,
    daysAfter(week, 6),
    ...byDays.flatMap((each) => [each.fromDay, daysAfter(each.dueDay, LATE_DAYS)]),
  ];
  days.sort();
  return [
    [`day/${days[0]}`, `day/${days.at(-1)}`],
    // Later weeks too, for the last day of play.
    [`week/${daysAfter(week, -7 * (YEAR_WEEKS - 1))}`, "week/9"],
    [`letters/${daysAfter(week, -7 * (LETTER_WEEKS - 1))}`, `letters/${week}`],
    [`words/${week}/read`, `words/${week}/spell`],
    ...byWords.map(({ id }): Range => [`words/${id}`, `words/${id}`]),
  ];
}

type PupilRow = Omit<TalliedPupil, "tallies"> & { tallies: string | null };

async function readWeek(tx: Queryable, id: string, week: string): Promise<[(SetWork & ReportedWork)[], PupilRow[]]> {
  const works = await tx.query<SetWork & ReportedWork>(WORK, [id, week]);
  const ranges = rangesFor(week, works);
  return [
    works,
    await tx.query<PupilRow>(PUPILS, [id, ranges.map(([first]) => first), ranges.map(([, last]) => last)]),
  ];
}

export const classReportRoutes = serve(CLASS_REPORT_ROUTES, {
  async "GET /classes/:id/report"(call) {
    const { id, today, yearOf } = call.input;
    const week = weekOf(call.input.week ?? today);
    const [works, rows] = await asCaller(call, async (tx, playerId) => {
      await requireTeacher(tx, playerId, id);
      return readWeek(tx, id, week);
    });
    const pupils = rows.map((row) => ({ ...row, tallies: JSON.parse(`{${row.tallies ?? ""}}`) as Topics }));
    const report = reportClass(pupils, works, week, today);
    for (const pupil of report.pupils)
      if (pupil.id !== yearOf) pupil.weeks = pupil.weeks.filter((each) => each.week === week);
    return {
      ...report,
      works: works.map(({ id, kind, amount, fromDay, dueDay, listName, isListDeleted }) => {
        return { id, kind, amount, fromDay, dueDay, listName, isListDeleted };
      }),
    };
  },
});
